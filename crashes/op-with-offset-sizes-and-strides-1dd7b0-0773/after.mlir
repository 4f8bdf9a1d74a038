func.func @f(%arg0: tensor<1x2x2xf32>) -> tensor<1x2xf32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x2x2xf32> to tensor<1x2xf32>
  return %extracted_slice : tensor<1x2xf32>
}
