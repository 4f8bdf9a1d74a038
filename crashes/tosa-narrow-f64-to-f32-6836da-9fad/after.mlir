func.func @f(%arg0: tensor<2xf64>) -> tensor<2xf64> {
  %0 = tosa.cast %arg0 : (tensor<2xf64>) -> tensor<2xf32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.cast %1 : (tensor<2xf32>) -> tensor<2xf64>
  return %2 : tensor<2xf64>
}
