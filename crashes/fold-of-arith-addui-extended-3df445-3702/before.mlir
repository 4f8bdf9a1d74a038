func.func @f() -> i32 {
  %0 = ub.poison : i32
  %sum, %overflow = arith.addui_extended %0, %0 : i32, i1
  return %sum : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
