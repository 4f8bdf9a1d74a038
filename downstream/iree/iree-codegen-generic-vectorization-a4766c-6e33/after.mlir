func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %c0 = arith.constant 0 : index
  %0 = ub.poison : i32
  %1 = vector.transfer_read %arg0[%c0], %0 {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
  %2 = vector.transfer_read %arg1[], %0 : tensor<i32>, vector<i32>
  %result, %accumulated_value = vector.scan <add>, %1, %2 reduction_dim = 0, inclusive = true : vector<1xi32>, vector<i32>
  %3 = vector.transfer_write %accumulated_value, %arg1[] : vector<i32>, tensor<i32>
  return %3 : tensor<i32>
}
