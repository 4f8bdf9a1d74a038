func.func @f(%arg0: memref<2x2xi32>, %arg1: i32) {
  affine.for %arg2 = 0 to 2 {
    affine.store %arg1, %arg0[%arg2, %arg2] : memref<2x2xi32>
    %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
  }
  return
}
