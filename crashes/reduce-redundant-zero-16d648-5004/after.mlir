func.func @f(%arg0: vector<f32>) -> f32 {
  %0 = arith.addf %arg0, %arg0 : vector<f32>
  %1 = vector.reduction <add>, %0 : vector<f32> into f32
  return %1 : f32
}
