func.func @f(%arg0: memref<2xf32>) {
  affine.for %arg1 = 0 to 0 {
  }
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      %0 = memref.load %arg0[%arg2] : memref<2xf32>
      affine.store %0, %arg0[%arg1] : memref<2xf32>
    }
  }
  return
}
