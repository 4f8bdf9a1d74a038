func.func @f(%arg0: memref<2xi1>, %arg1: vector<2xi1>, %arg2: index) {
  vector.store %arg1, %arg0[%arg2] : memref<2xi1>, vector<2xi1>
  return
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
