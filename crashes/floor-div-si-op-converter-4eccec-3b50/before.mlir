func.func @f(%arg0: i128, %arg1: i128) -> i128 {
  %0 = arith.floordivsi %arg1, %arg0 : i128
  return %0 : i128
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
