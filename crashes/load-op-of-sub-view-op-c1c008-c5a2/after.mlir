func.func @f(%arg0: memref<4x3x4xi32>, %arg1: index) -> vector<2x1xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.load %arg0[%arg1, %c0, %arg1] : memref<4x3x4xi32>, vector<2x1xi32>
  return %0 : vector<2x1xi32>
}
