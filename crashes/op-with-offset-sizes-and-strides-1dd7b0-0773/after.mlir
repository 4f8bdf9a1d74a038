func.func @f(%arg0: tensor<1x1x?x?xf32>) -> tensor<?x1x2xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 1, 0] [1, 1, 1, 2] [1, 1, 1, 1] : tensor<1x1x?x?xf32> to tensor<1x1x2xf32>
  %cast = tensor.cast %extracted_slice : tensor<1x1x2xf32> to tensor<?x1x2xf32>
  return %cast : tensor<?x1x2xf32>
}
