func.func @f(%arg0: memref<1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) {
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<1x2xi32> into memref<2xi32>
  %0 = vector.transfer_read %collapse_shape[%arg1], %arg2 : memref<2xi32>, vector<[4]xi32>
  %1 = vector.shape_cast %0 : vector<[4]xi32> to vector<[2]x2xi32>
  vector.transfer_write %1, %arg0[%arg3, %arg3] : vector<[2]x2xi32>, memref<1x2xi32>
  return
}
