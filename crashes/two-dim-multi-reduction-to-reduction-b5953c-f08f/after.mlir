func.func @f(%arg0: vector<[1]xf32>, %arg1: vector<[1]x1xf32>) -> vector<[1]xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[1]xf32>
  %0 = vector.extract %arg1[0] : vector<1xf32> from vector<[1]x1xf32>
  %1 = vector.extract %arg0[0] : f32 from vector<[1]xf32>
  %2 = vector.reduction <minimumf>, %0, %1 : vector<1xf32> into f32
  %3 = vector.insert %2, %cst [0] : f32 into vector<[1]xf32>
  return %3 : vector<[1]xf32>
}
