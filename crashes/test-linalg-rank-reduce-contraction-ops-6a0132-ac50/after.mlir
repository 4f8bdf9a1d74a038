func.func @f(%arg0: tensor<1x1xi16>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<1x1xi16> into tensor<1xi16>
  %collapsed_0 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x1xi32> into tensor<1xi32>
  %collapsed_1 = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x1xi32> into tensor<1xi32>
  %collapsed_2 = tensor.collapse_shape %collapsed_0 [] : tensor<1xi32> into tensor<i32>
  %0 = linalg.dot {cast = #linalg.type_fn<cast_unsigned>} ins(%collapsed, %collapsed_1 : tensor<1xi16>, tensor<1xi32>) outs(%collapsed_2 : tensor<i32>) -> tensor<i32>
  %expanded = tensor.expand_shape %0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
  %expanded_3 = tensor.expand_shape %expanded [[0, 1]] output_shape [1, 1] : tensor<1xi32> into tensor<1x1xi32>
  return %expanded_3 : tensor<1x1xi32>
}
