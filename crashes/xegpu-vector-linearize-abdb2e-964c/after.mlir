func.func @f(%arg0: index, %arg1: vector<3x1xi32>, %arg2: vector<3x2xi32>, %arg3: memref<2x1xi32>) {
  %0 = vector.shape_cast %arg1 : vector<3x1xi32> to vector<3xi32>
  %c1 = arith.constant 1 : index
  %1 = vector.shuffle %0, %0 [0, 1, 1, 2] : vector<3xi32>, vector<3xi32>
  %2 = vector.shuffle %1, %1 [0, 2] : vector<4xi32>, vector<4xi32>
  %3 = vector.shuffle %2, %2 [0] : vector<2xi32>, vector<2xi32>
  vector.store %3, %arg3[%arg0, %arg0] : memref<2x1xi32>, vector<1xi32>
  %4 = arith.addi %arg0, %c1 : index
  %5 = vector.shuffle %2, %2 [1] : vector<2xi32>, vector<2xi32>
  vector.store %5, %arg3[%4, %arg0] : memref<2x1xi32>, vector<1xi32>
  return
}
