func.func @f(%arg0: i32, %arg1: index) -> (index, f6E2M3FN) {
  %0 = arith.sitofp %arg0 : i32 to f6E2M3FN
  return %arg1, %0 : index, f6E2M3FN
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-cpu-runner-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
