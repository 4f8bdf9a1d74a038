func.func @f(%arg0: vector<[2]x1xi32>) -> vector<[2]x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[2]x1xf32>
  %0 = vector.extract %arg0[0] : vector<1xi32> from vector<[2]x1xi32>
  %1 = arith.uitofp %0 : vector<1xi32> to vector<1xf32>
  %2 = vector.insert %1, %cst [0] : vector<1xf32> into vector<[2]x1xf32>
  %3 = vector.extract %arg0[1] : vector<1xi32> from vector<[2]x1xi32>
  %4 = arith.uitofp %3 : vector<1xi32> to vector<1xf32>
  %5 = vector.insert %4, %2 [1] : vector<1xf32> into vector<[2]x1xf32>
  return %5 : vector<[2]x1xf32>
}
