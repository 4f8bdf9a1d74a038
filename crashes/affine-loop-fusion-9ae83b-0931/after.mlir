func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<f32>, %arg2: f32) {
  %alloc = memref.alloc() : memref<1x1xf32>
  %c0 = arith.constant 0 : index
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %arg0[0, %arg3] : memref<2x2xf32>
  }
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %alloc[0, 0] : memref<1x1xf32>
    %0 = affine.load %alloc[%arg3, 0] : memref<1x1xf32>
    affine.store %0, %arg1[] : memref<f32>
  }
  return
}
