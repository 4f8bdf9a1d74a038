func.func @f(%arg0: i32) -> i32 {
  %0 = arith.shli %arg0, %arg0 : i32
  %1 = math.ctlz %0 : i32
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
