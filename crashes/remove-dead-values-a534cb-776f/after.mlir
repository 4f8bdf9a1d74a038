func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %c1 = arith.constant 1 : index
  %0 = ub.poison : tensor<i32>
  return %0 : tensor<i32>
}
