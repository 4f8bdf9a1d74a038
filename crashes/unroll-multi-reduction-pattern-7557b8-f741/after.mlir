func.func @f(%arg0: vector<2x2x2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<2xf32>
  return %cst : vector<2xf32>
}
