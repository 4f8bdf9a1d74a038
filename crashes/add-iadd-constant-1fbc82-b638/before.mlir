func.func @f(%arg0: i32) -> i32 {
  %c1170393587_i32 = arith.constant 1170393587 : i32
  %0 = arith.addi %arg0, %c1170393587_i32 overflow<nsw> : i32
  %1 = arith.addi %0, %c1170393587_i32 overflow<nsw> : i32
  return %1 : i32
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
