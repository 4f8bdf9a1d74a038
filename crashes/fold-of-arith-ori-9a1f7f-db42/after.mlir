func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<1xi32> {
  %c1 = arith.constant 1 : index
  %0 = ub.poison : tensor<1xi32>
  return %0 : tensor<1xi32>
}
