func.func @f(%arg0: memref<4x2xi32>, %arg1: index, %arg2: index, %arg3: i32) -> vector<1x1xi32> {
  %0 = affine.linearize_index [%arg1, %arg1, %arg2] by (1, 2, 2) : index
  %1 = vector.transfer_read %arg0[%0, %arg1], %arg3 : memref<4x2xi32>, vector<1x1xi32>
  return %1 : vector<1x1xi32>
}
