func.func @f(%arg0: i96, %arg1: i96) -> i96 {
  %0 = arith.floordivsi %arg0, %arg1 : i96
  return %0 : i96
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
