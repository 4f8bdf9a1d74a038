func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<1x?xf32>, %arg2: index) -> tensor<?x?x?xf32> {
  %cast = tensor.cast %arg1 : tensor<1x?xf32> to tensor<?x1xf32>
  %inserted_slice = tensor.insert_slice %cast into %arg0[0, 0, 0] [1, %arg2, 1] [1, 1, 1] : tensor<?x1xf32> into tensor<?x?x?xf32>
  return %inserted_slice : tensor<?x?x?xf32>
}
