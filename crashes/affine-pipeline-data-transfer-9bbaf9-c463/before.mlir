func.func @f(%arg0: memref<1xf32>, %arg1: memref<1xf32, 2>, %arg2: memref<1xi32>, %arg3: index) {
  affine.for %arg4 = 0 to 1 {
    affine.dma_start %arg0[0], %arg1[0], %arg2[0], %arg3 : memref<1xf32>, memref<1xf32, 2>, memref<1xi32>
    affine.dma_wait %arg2[0], %arg3 : memref<1xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-pipeline-data-transfer))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
