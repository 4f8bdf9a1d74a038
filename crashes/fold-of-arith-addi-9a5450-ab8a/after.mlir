func.func @f(%arg0: index, %arg1: tensor<i32>, %arg2: index) -> tensor<i32> {
  %0 = ub.poison : tensor<i32>
  return %0 : tensor<i32>
}
