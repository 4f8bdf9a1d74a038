#map = affine_map<(d0) -> (d0 - 1)>
#map1 = affine_map<(d0) -> (d0 mod 2)>
func.func @f(%arg0: memref<2xf32>, %arg1: memref<1xi32>, %arg2: index) {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2x1xf32, 1>
  %alloc_0 = memref.alloc() : memref<2x1xi32>
  affine.dma_start %arg0[%c0], %alloc[%c0 mod 2, 0], %alloc_0[%c0 mod 2, 0], %arg2 : memref<2xf32>, memref<2x1xf32, 1>, memref<2x1xi32>
  affine.dma_start %arg0[%c1], %alloc[%c1 mod 2, 0], %alloc_0[%c1 mod 2, 0], %arg2 : memref<2xf32>, memref<2x1xf32, 1>, memref<2x1xi32>
  %0 = affine.apply #map(%c1)
  %1 = affine.apply #map1(%0)
  %2 = affine.apply #map1(%0)
  affine.dma_wait %alloc_0[%0 mod 2, 0], %arg2 : memref<2x1xi32>
  %3 = affine.load %alloc[%0 mod 2, 0] : memref<2x1xf32, 1>
  affine.store %3, %arg0[1] : memref<2xf32>
  %4 = affine.apply #map(%c2)
  %5 = affine.apply #map1(%4)
  %6 = affine.apply #map1(%4)
  affine.dma_wait %alloc_0[%4 mod 2, 0], %arg2 : memref<2x1xi32>
  %7 = affine.load %alloc[%4 mod 2, 0] : memref<2x1xf32, 1>
  affine.store %7, %arg0[1] : memref<2xf32>
  memref.dealloc %alloc_0 : memref<2x1xi32>
  memref.dealloc %alloc : memref<2x1xf32, 1>
  return
}
