func.func @f(%arg0: memref<1xi32>, %arg1: vector<[1]xi32>, %arg2: index) {
  %0 = vector.create_mask %arg2 : vector<[1]xi1>
  vector.transfer_write %arg1, %arg0[%arg2], %0 : vector<[1]xi32>, memref<1xi32>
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
