func.func @f(%arg0: vector<[1]x1xf32>, %arg1: vector<[1]x1x1xi1>, %arg2: vector<[1]x1x1xf32>) -> vector<[1]x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<[1]xf32>
  %0 = vector.extract %arg2[0, 0] : vector<1xf32> from vector<[1]x1x1xf32>
  %1 = vector.extract %arg0[0, 0] : f32 from vector<[1]x1xf32>
  %2 = vector.extract %arg1[0, 0] : vector<1xi1> from vector<[1]x1x1xi1>
  %3 = vector.mask %2 { vector.reduction <maximumf>, %0, %1 : vector<1xf32> into f32 } : vector<1xi1> -> f32
  %4 = vector.insert %3, %cst [0] : f32 into vector<[1]xf32>
  %5 = vector.shape_cast %4 : vector<[1]xf32> to vector<[1]x1xf32>
  return %5 : vector<[1]x1xf32>
}
