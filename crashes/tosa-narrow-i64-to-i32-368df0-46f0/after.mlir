func.func @f(%arg0: tensor<i64>) -> tensor<i64> {
  %0 = tosa.cast %arg0 : (tensor<i64>) -> tensor<i32>
  %1 = tosa.arithmetic_right_shift %0, %0 {round = false} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %2 = tosa.cast %1 : (tensor<i32>) -> tensor<i64>
  return %2 : tensor<i64>
}
