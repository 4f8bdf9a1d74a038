func.func @f(%arg0: memref<i32>, %arg1: vector<1x1xi32>) {
  %cst = arith.constant dense<true> : vector<1x1xi1>
  %0 = ub.poison : vector<1x1xi32>
  vector.scatter %arg0[] [%arg1], %cst, %0 : memref<i32>, vector<1x1xi32>, vector<1x1xi1>, vector<1x1xi32>
  return
}
