func.func @f(%arg0: f32, %arg1: vector<4xf32>) -> f32 {
  %0 = vector.extract_strided_slice %arg1 {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %1 = vector.reduction <maximumf>, %0 : vector<2xf32> into f32
  %2 = vector.extract_strided_slice %arg1 {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %3 = vector.reduction <maximumf>, %2 : vector<2xf32> into f32
  %4 = arith.maximumf %1, %3 : f32
  return %4 : f32
}
