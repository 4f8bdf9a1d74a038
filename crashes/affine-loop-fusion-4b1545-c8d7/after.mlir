func.func @f(%arg0: memref<5xi32>) {
  affine.for %arg1 = 0 to 1 {
    affine.for %arg2 = 0 to 3 {
      %1 = affine.load %arg0[%arg2] : memref<5xi32>
      affine.store %1, %arg0[%arg2 floordiv 2] : memref<5xi32>
    }
    affine.for %arg2 = 0 to 2 {
      %1 = affine.load %arg0[%arg2] : memref<5xi32>
      affine.store %1, %arg0[%arg2 floordiv 2] : memref<5xi32>
    }
    %0 = affine.load %arg0[0] : memref<5xi32>
    affine.store %0, %arg0[0] : memref<5xi32>
  }
  return
}
