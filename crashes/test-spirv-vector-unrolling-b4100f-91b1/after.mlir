func.func @f(%arg0: vector<[2]x1xi32>) -> vector<[2]x1xi32> {
  %cst = arith.constant dense<0> : vector<[2]x1xi32>
  %0 = vector.extract %arg0[0] : vector<1xi32> from vector<[2]x1xi32>
  %1 = vector.extract %arg0[0] : vector<1xi32> from vector<[2]x1xi32>
  %2 = arith.addi %0, %1 : vector<1xi32>
  %3 = vector.extract %arg0[1] : vector<1xi32> from vector<[2]x1xi32>
  %4 = vector.extract %arg0[1] : vector<1xi32> from vector<[2]x1xi32>
  %5 = arith.addi %3, %4 : vector<1xi32>
  %6 = vector.extract %arg0[0] : vector<1xi32> from vector<[2]x1xi32>
  %7 = arith.remui %2, %6 : vector<1xi32>
  %8 = vector.insert %7, %cst [0] : vector<1xi32> into vector<[2]x1xi32>
  %9 = vector.extract %arg0[1] : vector<1xi32> from vector<[2]x1xi32>
  %10 = arith.remui %5, %9 : vector<1xi32>
  %11 = vector.insert %10, %8 [1] : vector<1xi32> into vector<[2]x1xi32>
  return %11 : vector<[2]x1xi32>
}
