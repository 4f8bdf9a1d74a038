func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: memref<?xi32>, %arg3: vector<1xi32>) {
  affine.for %arg4 = 0 to 1 {
    %0 = arith.addi %arg1, %arg1 : index
    %1 = affine.vector_load %arg0[symbol(%0)] : memref<1xi32>, vector<1xi32>
    affine.vector_store %1, %arg0[0] : memref<1xi32>, vector<1xi32>
  }
  affine.vector_store %arg3, %arg2[0] : memref<?xi32>, vector<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-host=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
