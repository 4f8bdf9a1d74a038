func.func @f(%arg0: memref<5x5xi32>, %arg1: memref<1x5xi32>, %arg2: i32) {
  affine.store %arg2, %arg1[0, 0] : memref<1x5xi32>
  affine.for %arg3 = 0 to 3 {
    %0 = affine.load %arg1[0, %arg3] : memref<1x5xi32>
    affine.store %0, %arg1[0, %arg3 floordiv 2] : memref<1x5xi32>
  }
  affine.for %arg3 = 0 to 1 {
    affine.for %arg4 = 0 to 2 {
      %1 = affine.load %arg1[0, %arg4] : memref<1x5xi32>
      affine.store %1, %arg1[0, %arg4 floordiv 2] : memref<1x5xi32>
    }
    %0 = affine.load %arg1[0, 0] : memref<1x5xi32>
    affine.store %0, %arg0[0, 0] : memref<5x5xi32>
  }
  return
}
