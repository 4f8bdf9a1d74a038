func.func @f(%arg0: memref<2xf32>, %arg1: memref<1xi32>, %arg2: index) {
  %alloc = memref.alloc() : memref<1xf32, 1>
  affine.for %arg3 = 0 to 2 {
    affine.dma_start %arg0[%arg3], %alloc[0], %arg1[0], %arg2 : memref<2xf32>, memref<1xf32, 1>, memref<1xi32>
    affine.dma_wait %arg1[0], %arg2 : memref<1xi32>
    %0 = affine.load %alloc[0] : memref<1xf32, 1>
    affine.store %0, %arg0[1] : memref<2xf32>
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
