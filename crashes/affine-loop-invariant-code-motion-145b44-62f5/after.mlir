func.func @f(%arg0: memref<1x1xi32>, %arg1: i32) {
  affine.store %arg1, %arg0[0, 0] : memref<1x1xi32>
  affine.for %arg2 = 0 to 0 {
  }
  return
}
