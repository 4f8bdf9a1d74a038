// Only the shape of the second operand matters: it is the window.

// run: @pooling_nchw_max([[[[5, -1, 5], [1, 5, -4], [7, 6, -4]], [[2, 2, -1], [8, 5, -2], [5, -4, -2]]]], [[-2], [5]], [[[[0, -1]], [[2, 7]]]]) -> [[[[7, 5]], [[5, 7]]]]
func.func @pooling_nchw_max(%a: tensor<1x2x3x3xi32>, %b: tensor<2x1xi32>, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %0 = linalg.pooling_nchw_max {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x3x3xi32>, tensor<2x1xi32>) outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %0 : tensor<1x2x1x2xi32>
}

// run: @pooling_nchw_sum([[[[1, 4, 6], [1, -2, 7], [1, 6, 9]], [[4, 6, 5], [1, 0, 5], [1, 4, -4]]]], [[4], [-2]], [[[[1, 5]], [[9, 9]]]]) -> [[[[3, 20]], [[14, 10]]]]
func.func @pooling_nchw_sum(%a: tensor<1x2x3x3xi32>, %b: tensor<2x1xi32>, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %0 = linalg.pooling_nchw_sum {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x3x3xi32>, tensor<2x1xi32>) outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %0 : tensor<1x2x1x2xi32>
}

// run: @pooling_ncw_max([[[-1, 3, 3, 9, -3], [-3, 6, 5, -1, -2]]], [-2, 4], [[[7, -2], [5, 9]]]) -> [[[7, 3], [5, 9]]]
func.func @pooling_ncw_max(%a: tensor<1x2x5xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x2x5xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_ncw_sum([[[-4, 4, 9, 1, 9], [-3, 7, -4, 8, 9]]], [5, -2], [[[4, -2], [0, 5]]]) -> [[[9, 16], [-7, 10]]]
func.func @pooling_ncw_sum(%a: tensor<1x2x5xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x2x5xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_ndhwc_max([[[[[-4, 0], [3, 9], [0, -1]]], [[[6, 3], [8, 0], [4, 7]]], [[[8, -4], [-2, 0], [2, -4]]]]], [[[-4]], [[1]]], [[[[[4, 5], [9, 9]]]]]) -> [[[[[8, 5], [9, 9]]]]]
func.func @pooling_ndhwc_max(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1xi32>, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.pooling_ndhwc_max {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1xi32>) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @pooling_ndhwc_min([[[[[1, -3], [-1, 2], [6, -3]]], [[[8, 2], [8, -4], [0, -1]]], [[[9, 6], [-1, 9], [-2, -1]]]]], [[[7]], [[7]]], [[[[[-3, -3], [-4, -4]]]]]) -> [[[[[-3, -3], [-4, -4]]]]]
func.func @pooling_ndhwc_min(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1xi32>, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.pooling_ndhwc_min {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1xi32>) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @pooling_ndhwc_sum([[[[[0, 4], [4, 4], [2, -3]]], [[[-3, 4], [6, 1], [6, -2]]], [[[6, -1], [4, 7], [4, -4]]]]], [[[7]], [[-4]]], [[[[[-3, -2], [2, -2]]]]]) -> [[[[[3, 1], [8, -9]]]]]
func.func @pooling_ndhwc_sum(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1xi32>, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.pooling_ndhwc_sum {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1xi32>) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @pooling_nhwc_max([[[[-3, 8], [4, 1], [4, 1]], [[6, 0], [-2, 5], [5, -3]], [[5, 6], [5, -3], [5, -4]]]], [[-2], [-4]], [[[[8, 0], [4, 6]]]]) -> [[[[8, 8], [5, 6]]]]
func.func @pooling_nhwc_max(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.pooling_nhwc_max {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @pooling_nhwc_max_unsigned([[[[2, 8], [0, 5], [1, 8]], [[-2, 4], [1, 4], [3, -1]], [[5, 3], [-2, 3], [6, 5]]]], [[4], [-4]], [[[[5, 4], [5, -1]]]]) -> [[[[5, 8], [6, -1]]]]
func.func @pooling_nhwc_max_unsigned(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.pooling_nhwc_max_unsigned {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @pooling_nhwc_min([[[[0, 5], [6, 5], [7, 5]], [[7, 3], [1, -2], [0, -2]], [[1, 0], [9, 1], [7, -1]]]], [[4], [3]], [[[[5, 0], [0, 1]]]]) -> [[[[0, 0], [0, -1]]]]
func.func @pooling_nhwc_min(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.pooling_nhwc_min {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @pooling_nhwc_min_unsigned([[[[9, 6], [-2, 1], [-3, 9]], [[-1, 8], [1, 6], [9, -1]], [[-2, 3], [-3, 0], [-4, 4]]]], [[-4], [-4]], [[[[9, -4], [6, 6]]]]) -> [[[[9, 3], [6, 4]]]]
func.func @pooling_nhwc_min_unsigned(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.pooling_nhwc_min_unsigned {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @pooling_nhwc_sum([[[[4, -2], [-1, -1], [1, 6]], [[2, 2], [-1, 6], [3, 7]], [[2, 0], [4, -3], [1, 8]]]], [[-4], [-3]], [[[[-2, -4], [2, -4]]]]) -> [[[[4, -6], [4, 10]]]]
func.func @pooling_nhwc_sum(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.pooling_nhwc_sum {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @pooling_nwc_max([[[2, -2], [2, 6], [7, -4], [4, -1], [1, 1]]], [4, 1], [[[6, -2], [-4, 1]]]) -> [[[7, -2], [7, 1]]]
func.func @pooling_nwc_max(%a: tensor<1x5x2xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_nwc_max_unsigned([[[1, -3], [8, 2], [5, -1], [3, 1], [5, 2]]], [4, 7], [[[-3, 2], [-2, -3]]]) -> [[[-3, -1], [-2, -1]]]
func.func @pooling_nwc_max_unsigned(%a: tensor<1x5x2xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_nwc_min([[[3, 2], [4, -1], [8, -4], [-3, 0], [-3, -2]]], [-2, 3], [[[3, 7], [1, 8]]]) -> [[[3, -4], [-3, -4]]]
func.func @pooling_nwc_min(%a: tensor<1x5x2xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_nwc_min_unsigned([[[2, 1], [2, 6], [0, 8], [2, 7], [-3, 8]]], [1, 2], [[[4, 9], [-3, 7]]]) -> [[[0, 1], [0, 7]]]
func.func @pooling_nwc_min_unsigned(%a: tensor<1x5x2xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @pooling_nwc_sum([[[3, 2], [7, 1], [-1, 5], [9, 5], [-2, 2]]], [0, -3], [[[1, 4], [-4, 4]]]) -> [[[3, 11], [-7, 11]]]
func.func @pooling_nwc_sum(%a: tensor<1x5x2xi32>, %b: tensor<2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}
