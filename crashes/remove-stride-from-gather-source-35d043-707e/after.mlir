func.func @f(%arg0: memref<2x3xi32>, %arg1: vector<1xindex>, %arg2: vector<1xi1>, %arg3: vector<1xi32>, %arg4: index) -> vector<1xi32> {
  %cst = arith.constant dense<3> : vector<1xindex>
  %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %0 = arith.muli %arg1, %cst : vector<1xindex>
  %1 = vector.extract %arg2[0] : i1 from vector<1xi1>
  %2 = vector.extract %0[0] : index from vector<1xindex>
  %3 = arith.addi %arg4, %2 : index
  %4 = scf.if %1 -> (vector<1xi32>) {
    %5 = vector.load %collapse_shape[%3] : memref<6xi32>, vector<1xi32>
    %6 = vector.extract %5[0] : i32 from vector<1xi32>
    %7 = vector.insert %6, %arg3 [0] : i32 into vector<1xi32>
    scf.yield %7 : vector<1xi32>
  } else {
    scf.yield %arg3 : vector<1xi32>
  }
  return %4 : vector<1xi32>
}
