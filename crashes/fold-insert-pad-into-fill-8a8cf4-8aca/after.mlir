func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: tensor<7xi32>) -> tensor<7xi32> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg2 : tensor<7xi32>) -> tensor<7xi32>
  %inserted_slice = tensor.insert_slice %arg1 into %0[1] [2] [2] : tensor<2xi32> into tensor<7xi32>
  return %inserted_slice : tensor<7xi32>
}
