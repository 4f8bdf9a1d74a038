func.func @f(%arg0: vector<1x2x2xi32>) -> vector<1x1x2xi32> {
  %cst = arith.constant dense<0> : vector<1x1x2xi32>
  return %cst : vector<1x1x2xi32>
}
