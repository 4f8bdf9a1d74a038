func.func @f(%arg0: i32) -> i32 {
  %0 = arith.addi %arg0, %arg0 overflow<nuw> : i32
  %1 = math.ipowi %0, %0 : i32
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
