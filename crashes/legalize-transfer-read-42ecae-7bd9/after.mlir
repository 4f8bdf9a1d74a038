func.func @f(%arg0: memref<1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> vector<[1]x2xi32> {
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<1x2xi32> into memref<2xi32>
  %0 = vector.transfer_read %collapse_shape[%arg1], %arg2 : memref<2xi32>, vector<[2]xi32>
  %1 = vector.shape_cast %0 : vector<[2]xi32> to vector<[1]x2xi32>
  return %1 : vector<[1]x2xi32>
}
