func.func @f(%arg0: vector<2x6xi32>, %arg1: vector<2xi32>, %arg2: vector<2x6x2xi32>) -> vector<2xi32> {
  %cst = arith.constant dense<0> : vector<2x2xi32>
  %0 = vector.multi_reduction <add>, %cst, %arg1 [1] : vector<2x2xi32> to vector<2xi32>
  %1 = vector.multi_reduction <add>, %cst, %0 [1] : vector<2x2xi32> to vector<2xi32>
  %2 = vector.multi_reduction <add>, %cst, %1 [1] : vector<2x2xi32> to vector<2xi32>
  return %2 : vector<2xi32>
}
