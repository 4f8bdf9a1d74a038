func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?x2xi32>) -> tensor<?xi32> {
  %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x2xi32> into tensor<?xi32>
  return %collapsed : tensor<?xi32>
}
