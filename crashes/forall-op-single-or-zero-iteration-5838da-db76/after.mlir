func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
  %inserted_slice_0 = tensor.insert_slice %arg1 into %arg0[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
  return %inserted_slice, %inserted_slice_0 : tensor<2xi32>, tensor<2xi32>
}
