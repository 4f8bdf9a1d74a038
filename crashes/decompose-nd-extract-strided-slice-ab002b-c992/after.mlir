func.func @f(%arg0: vector<[1]x2xf32>) -> vector<[1]x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[1]x1xf32>
  %0 = vector.extract %arg0[0] : vector<2xf32> from vector<[1]x2xf32>
  %1 = llvm.shufflevector %0, %0 [0] : vector<2xf32> 
  %2 = vector.insert %1, %cst [0] : vector<1xf32> into vector<[1]x1xf32>
  return %2 : vector<[1]x1xf32>
}
