func.func @f(%arg0: vector<[1]x1xf32>) -> vector<[1]x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[1]x1xf32>
  %0 = vector.extract %arg0[0] : vector<1xf32> from vector<[1]x1xf32>
  %1 = vector.extract %arg0[0] : vector<1xf32> from vector<[1]x1xf32>
  %2 = vector.extract %arg0[0] : vector<1xf32> from vector<[1]x1xf32>
  %3 = llvm.intr.fmuladd(%0, %1, %2) : (vector<1xf32>, vector<1xf32>, vector<1xf32>) -> vector<1xf32>
  %4 = vector.insert %3, %cst [0] : vector<1xf32> into vector<[1]x1xf32>
  return %4 : vector<[1]x1xf32>
}
