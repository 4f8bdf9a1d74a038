func.func @f(%arg0: memref<4x2xi32>, %arg1: index) {
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<1> : vector<[1]x[1]xi32>
  vector.store %cst, %arg0[%arg1, %arg1] : memref<4x2xi32>, vector<[1]x[1]xi32>
  %0 = arith.addi %arg1, %c1 : index
  vector.store %cst, %arg0[%0, %arg1] : memref<4x2xi32>, vector<[1]x[1]xi32>
  return
}
