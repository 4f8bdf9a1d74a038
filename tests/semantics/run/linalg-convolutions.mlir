// The names give the layouts. The quantized ops subtract the zero points from their operands first.

// run: @conv_1d([6, 1, 9], [2, 4], [-1, 6]) -> [15, 44]
func.func @conv_1d(%a: tensor<3xi32>, %b: tensor<2xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.conv_1d ins(%a, %b : tensor<3xi32>, tensor<2xi32>) outs(%c : tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// run: @conv_1d_ncw_fcw([[[8, 6, 8, 0, 1], [2, 3, -3, 9, 0]]], [[[6, 6], [-1, -4]], [[2, 5], [-2, 8]]], [[[0, 6], [9, -4]]]) -> [[[106, 63], [37, 23]]]
func.func @conv_1d_ncw_fcw(%a: tensor<1x2x5xi32>, %b: tensor<2x2x2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x2x5xi32>, tensor<2x2x2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @conv_1d_nwc_wcf([[[9, -2], [7, 6], [3, 5], [3, 7], [2, 2]]], [[[-1, 8], [-4, -1]], [[-2, -4], [5, 0]]], [[[-3, 2], [8, 8]]]) -> [[[15, 64], [-9, 19]]]
func.func @conv_1d_nwc_wcf(%a: tensor<1x5x2xi32>, %b: tensor<2x2x2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2x2x2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @conv_2d([[8, 2], [-1, 4]], [[-4], [-1]], [[-2, 6]]) -> [[-33, -6]]
func.func @conv_2d(%a: tensor<2x2xi32>, %b: tensor<2x1xi32>, %c: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = linalg.conv_2d ins(%a, %b : tensor<2x2xi32>, tensor<2x1xi32>) outs(%c : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}

// run: @conv_2d_nchw_fchw([[[[5, 1, 9], [4, 8, 8], [3, 4, 3]], [[-4, -3, -4], [7, 5, -3], [3, 4, 9]]]], [[[[0], [5]], [[8], [-2]]], [[[-4], [1]], [[-3], [8]]]], [[[[4, -4]], [[0, 9]]]]) -> [[[[-19, -39]], [[19, 60]]]]
func.func @conv_2d_nchw_fchw(%a: tensor<1x2x3x3xi32>, %b: tensor<2x2x2x1xi32>, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x3x3xi32>, tensor<2x2x2x1xi32>) outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %0 : tensor<1x2x1x2xi32>
}

// run: @conv_2d_nchw_fchw_q([[[[1, 9, -3], [-3, 4, 3], [2, -1, 8]], [[0, 2, -1], [8, 3, 9], [2, -3, -3]]]], [[[[-3], [5]], [[8], [1]]], [[[4], [2]], [[2], [9]]]], 1, 2, [[[[7, 8]], [[3, -3]]]]) -> [[[[3, 41]], [[10, -39]]]]
func.func @conv_2d_nchw_fchw_q(%a: tensor<1x2x3x3xi32>, %b: tensor<2x2x2x1xi32>, %za: i32, %zb: i32, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %0 = linalg.conv_2d_nchw_fchw_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x2x3x3xi32>, tensor<2x2x2x1xi32>, i32, i32) outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %0 : tensor<1x2x1x2xi32>
}

// run: @conv_2d_ngchw_fgchw([[[[[6], [-1], [6]], [[0], [9], [3]]], [[[2], [-3], [8]], [[4], [-2], [1]]]]], [[[[[9], [-2]], [[-2], [7]]], [[[-2], [1]], [[3], [9]]]]], [[[[[1]]], [[[0]]]]]) -> [[[[[64]]], [[[25]]]]]
func.func @conv_2d_ngchw_fgchw(%a: tensor<1x2x2x3x1xi32>, %b: tensor<1x2x2x2x1xi32>, %c: tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32> {
  %0 = linalg.conv_2d_ngchw_fgchw {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x2x3x1xi32>, tensor<1x2x2x2x1xi32>) outs(%c : tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32>
  return %0 : tensor<1x2x1x1x1xi32>
}

// run: @conv_2d_ngchw_gfchw([[[[[4], [-4], [7]], [[-2], [-4], [6]]], [[[0], [-3], [4]], [[-3], [3], [8]]]]], [[[[[7], [5]], [[3], [4]]]], [[[[-3], [4]], [[-1], [2]]]]], [[[[[9]]], [[[0]]]]]) -> [[[[[90]]], [[[35]]]]]
func.func @conv_2d_ngchw_gfchw(%a: tensor<1x2x2x3x1xi32>, %b: tensor<2x1x2x2x1xi32>, %c: tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32> {
  %0 = linalg.conv_2d_ngchw_gfchw {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x2x3x1xi32>, tensor<2x1x2x2x1xi32>) outs(%c : tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32>
  return %0 : tensor<1x2x1x1x1xi32>
}

// run: @conv_2d_ngchw_gfchw_q([[[[[1], [-1], [8]], [[-2], [9], [6]]], [[[-4], [6], [-4]], [[5], [1], [4]]]]], [[[[[3], [8]], [[5], [0]]]], [[[[9], [4]], [[8], [3]]]]], 1, 2, [[[[[5]]], [[[5]]]]]) -> [[[[[28]]], [[[-13]]]]]
func.func @conv_2d_ngchw_gfchw_q(%a: tensor<1x2x2x3x1xi32>, %b: tensor<2x1x2x2x1xi32>, %za: i32, %zb: i32, %c: tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32> {
  %0 = linalg.conv_2d_ngchw_gfchw_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x2x2x3x1xi32>, tensor<2x1x2x2x1xi32>, i32, i32) outs(%c : tensor<1x2x1x1x1xi32>) -> tensor<1x2x1x1x1xi32>
  return %0 : tensor<1x2x1x1x1xi32>
}

// run: @conv_2d_nhwc_fhwc([[[[3, 2], [-2, 0], [8, 5]], [[1, 6], [1, -2], [2, -3]], [[5, -2], [6, 8], [5, -2]]]], [[[[0, 1]], [[-1, 5]]], [[[8, 1]], [[6, 5]]]], [[[[-3, -3], [2, 6]]]]) -> [[[[-16, 43], [-8, 95]]]]
func.func @conv_2d_nhwc_fhwc(%a: tensor<1x3x3x2xi32>, %b: tensor<2x2x1x2xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_fhwc {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x2x1x2xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @conv_2d_nhwc_fhwc_q([[[[-2, 1], [6, 1], [1, -2]], [[0, -4], [5, -4], [4, 8]], [[9, -3], [8, 1], [8, 9]]]], [[[[-3, -2]], [[-2, 5]]], [[[3, 6]], [[5, -3]]]], 1, 2, [[[[8, -3], [-2, 6]]]]) -> [[[[-21, 38], [6, -25]]]]
func.func @conv_2d_nhwc_fhwc_q(%a: tensor<1x3x3x2xi32>, %b: tensor<2x2x1x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_fhwc_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x3x2xi32>, tensor<2x2x1x2xi32>, i32, i32) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @conv_2d_nhwc_hwcf([[[[3, 6], [7, -1], [5, 8]], [[9, 6], [0, 9], [7, 2]], [[5, -1], [3, 7], [-1, 0]]]], [[[[1, -1], [7, 1]]], [[[4, 6], [4, 3]]]], [[[[8, 2], [4, 2]]]]) -> [[[[69, 32], [61, -1]]]]
func.func @conv_2d_nhwc_hwcf(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2x2xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1x2x2xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @conv_2d_nhwc_hwcf_q([[[[9, 1], [0, 3], [2, 5]], [[-4, 0], [-2, 4], [3, 7]], [[4, 5], [9, 1], [2, 2]]]], [[[[5, -4], [-2, 4]]], [[[-3, 3], [6, 1]]]], 1, 2, [[[[5, 8], [0, -3]]]]) -> [[[[30, -41], [-14, -1]]]]
func.func @conv_2d_nhwc_hwcf_q(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x3x2xi32>, tensor<2x1x2x2xi32>, i32, i32) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @conv_2d_nhwgc_gfhwc([[[[[8, 0], [3, -1]]], [[[6, 3], [5, 8]]], [[[-3, -2], [-1, -3]]]]], [[[[[0, -2]], [[-4, -2]]]], [[[[2, 8]], [[5, 6]]]]], [[[[[5], [4]]]]]) -> [[[[[21], [-21]]]]]
func.func @conv_2d_nhwgc_gfhwc(%a: tensor<1x3x1x2x2xi32>, %b: tensor<2x1x2x1x2xi32>, %c: tensor<1x1x1x2x1xi32>) -> tensor<1x1x1x2x1xi32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x1x2x2xi32>, tensor<2x1x2x1x2xi32>) outs(%c : tensor<1x1x1x2x1xi32>) -> tensor<1x1x1x2x1xi32>
  return %0 : tensor<1x1x1x2x1xi32>
}

// run: @conv_2d_nhwgc_gfhwc_q([[[[[7, 4], [0, -4]]], [[[4, -1], [-2, 8]]], [[[-3, -1], [-4, 1]]]]], [[[[[-3, -3]], [[0, -4]]]], [[[[6, 0]], [[5, 6]]]]], 1, 2, [[[[[7], [-2]]]]]) -> [[[[[-18], [-11]]]]]
func.func @conv_2d_nhwgc_gfhwc_q(%a: tensor<1x3x1x2x2xi32>, %b: tensor<2x1x2x1x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x1x2x1xi32>) -> tensor<1x1x1x2x1xi32> {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x1x2x2xi32>, tensor<2x1x2x1x2xi32>, i32, i32) outs(%c : tensor<1x1x1x2x1xi32>) -> tensor<1x1x1x2x1xi32>
  return %0 : tensor<1x1x1x2x1xi32>
}

// run: @conv_3d([[[7, -2]], [[6, 2]]], [[[-2]], [[7]]], [[[7, -3]]]) -> [[[35, 15]]]
func.func @conv_3d(%a: tensor<2x1x2xi32>, %b: tensor<2x1x1xi32>, %c: tensor<1x1x2xi32>) -> tensor<1x1x2xi32> {
  %0 = linalg.conv_3d ins(%a, %b : tensor<2x1x2xi32>, tensor<2x1x1xi32>) outs(%c : tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
  return %0 : tensor<1x1x2xi32>
}

// run: @conv_3d_ncdhw_fcdhw([[[[[4, 1, 7]], [[-4, 7, 4]], [[-2, 4, 2]]], [[[-2, -1, 9]], [[0, 3, 4]], [[-3, 2, -2]]]]], [[[[[-2]], [[9]]], [[[0]], [[4]]]], [[[[2]], [[4]]], [[[6]], [[0]]]]], [[[[[9, 2]]], [[[1, -2]]]]]) -> [[[[[-29, -2]]], [[[-11, 74]]]]]
func.func @conv_3d_ncdhw_fcdhw(%a: tensor<1x2x3x1x3xi32>, %b: tensor<2x2x2x1x1xi32>, %c: tensor<1x2x1x1x2xi32>) -> tensor<1x2x1x1x2xi32> {
  %0 = linalg.conv_3d_ncdhw_fcdhw {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x2x3x1x3xi32>, tensor<2x2x2x1x1xi32>) outs(%c : tensor<1x2x1x1x2xi32>) -> tensor<1x2x1x1x2xi32>
  return %0 : tensor<1x2x1x1x2xi32>
}

// run: @conv_3d_ndhwc_dhwcf([[[[[2, -4], [2, -4], [0, 6]]], [[[-4, 0], [8, -2], [-3, -2]]], [[[-3, 9], [5, 9], [-4, -1]]]]], [[[[[-1, 4], [-4, 3]]]], [[[[7, 4], [-2, 9]]]]], [[[[[3, 7], [7, 9]]]]]) -> [[[[[-22, 72], [-43, 2]]]]]
func.func @conv_3d_ndhwc_dhwcf(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1x2x2xi32>, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1x2x2xi32>) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @conv_3d_ndhwc_dhwcf_q([[[[[6, 7], [2, 1], [9, -2]]], [[[9, 4], [5, -1], [-3, 3]]], [[[5, 1], [0, 6], [9, 2]]]]], [[[[[5, 7], [-4, 9]]]], [[[[6, -1], [0, 5]]]]], 1, 2, [[[[[9, 8], [6, 5]]]]]) -> [[[[[4, 63], [78, 3]]]]]
func.func @conv_3d_ndhwc_dhwcf_q(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1x2x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x1x3x2xi32>, tensor<2x1x1x2x2xi32>, i32, i32) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @depthwise_conv_1d_ncw_cw([[[0, 8, 3, 6, 9], [1, 8, 9, -3, -1]]], [[1, -3], [6, 7]], [[[-4, 5], [1, 4]]]) -> [[[-13, -19], [70, 51]]]
func.func @depthwise_conv_1d_ncw_cw(%a: tensor<1x2x5xi32>, %b: tensor<2x2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x2x5xi32>, tensor<2x2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @depthwise_conv_1d_nwc_wc([[[3, 1], [-3, -2], [7, -4], [3, 4], [4, 9]]], [[5, 7], [-1, -4]], [[[-1, 6], [-3, 1]]]) -> [[[7, 29], [28, -63]]]
func.func @depthwise_conv_1d_nwc_wc(%a: tensor<1x5x2xi32>, %b: tensor<2x2xi32>, %c: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
  %0 = linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2x2xi32>) outs(%c : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// run: @depthwise_conv_1d_nwc_wcm([[[8, 5], [-2, 7], [0, -3], [4, 9], [9, 4]]], [[[9, -4], [-3, 9]], [[-1, 5], [0, 5]]], [[[[-4, 7], [-4, -4]], [[3, 7], [-2, -1]]]]) -> [[[[68, -25], [-19, 26]], [[-6, 52], [7, -8]]]]
func.func @depthwise_conv_1d_nwc_wcm(%a: tensor<1x5x2xi32>, %b: tensor<2x2x2xi32>, %c: tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32> {
  %0 = linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>}
    ins(%a, %b : tensor<1x5x2xi32>, tensor<2x2x2xi32>) outs(%c : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  return %0 : tensor<1x2x2x2xi32>
}

// run: @depthwise_conv_2d_nchw_chw([[[[1, -1, 7], [7, 1, 9], [0, 9, 2]], [[6, 5, 2], [-4, -2, 2], [3, -3, 8]]]], [[[4], [9]], [[4], [0]]], [[[[4, 7]], [[0, 8]]]]) -> [[[[8, 53]], [[24, 16]]]]
func.func @depthwise_conv_2d_nchw_chw(%a: tensor<1x2x3x3xi32>, %b: tensor<2x2x1xi32>, %c: tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32> {
  %0 = linalg.depthwise_conv_2d_nchw_chw {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x2x3x3xi32>, tensor<2x2x1xi32>) outs(%c : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %0 : tensor<1x2x1x2xi32>
}

// run: @depthwise_conv_2d_nhwc_hwc([[[[-1, 7], [7, 2], [1, -2]], [[-1, -4], [3, 2], [0, 1]], [[8, 2], [6, 9], [2, 1]]]], [[[8, 5]], [[-1, 0]]], [[[[0, 4], [-3, -4]]]]) -> [[[[-16, 39], [3, -14]]]]
func.func @depthwise_conv_2d_nhwc_hwc(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2xi32>, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1x2xi32>) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @depthwise_conv_2d_nhwc_hwc_q([[[[2, 0], [5, 0], [6, 6]], [[-2, 5], [8, 1], [-3, 8]], [[-2, 5], [-3, 7], [-1, 0]]]], [[[6, -1]], [[6, 3]]], 1, 2, [[[[8, -3], [6, 1]]]]) -> [[[[0, 4], [18, -15]]]]
func.func @depthwise_conv_2d_nhwc_hwc_q(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x3x2xi32>, tensor<2x1x2xi32>, i32, i32) outs(%c : tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
  return %0 : tensor<1x1x2x2xi32>
}

// run: @depthwise_conv_2d_nhwc_hwcm([[[[-4, 3], [5, -1], [-2, -3]], [[-1, 4], [9, -3], [-3, 8]], [[1, 0], [9, 5], [5, 6]]]], [[[[-2, 7], [-3, 6]]], [[[9, -2], [7, 7]]]], [[[[[-4, 8], [8, 8]], [[-2, 6], [-1, 0]]]]]) -> [[[[[13, -22], [-1, 26]], [[47, -18], [50, 24]]]]]
func.func @depthwise_conv_2d_nhwc_hwcm(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2x2xi32>, %c: tensor<1x1x2x2x2xi32>) -> tensor<1x1x2x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b : tensor<1x3x3x2xi32>, tensor<2x1x2x2xi32>) outs(%c : tensor<1x1x2x2x2xi32>) -> tensor<1x1x2x2x2xi32>
  return %0 : tensor<1x1x2x2x2xi32>
}

// run: @depthwise_conv_2d_nhwc_hwcm_q([[[[-4, 5], [1, 6], [1, 7]], [[8, 5], [9, 1], [-2, -2]], [[8, -1], [-4, -4], [-2, 6]]]], [[[[-4, 6], [0, 7]]], [[[6, 6], [9, 3]]]], 1, 2, [[[[[-3, 9], [-1, 8]], [[-2, 2], [3, 5]]]]]) -> [[[[[55, 17], [-23, 26]], [[-14, -10], [26, 40]]]]]
func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: tensor<1x3x3x2xi32>, %b: tensor<2x1x2x2xi32>, %za: i32, %zb: i32, %c: tensor<1x1x2x2x2xi32>) -> tensor<1x1x2x2x2xi32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[1, 2]> : tensor<2xi64>, dilations = dense<[2, 1]> : tensor<2xi64>}
    ins(%a, %b, %za, %zb : tensor<1x3x3x2xi32>, tensor<2x1x2x2xi32>, i32, i32) outs(%c : tensor<1x1x2x2x2xi32>) -> tensor<1x1x2x2x2xi32>
  return %0 : tensor<1x1x2x2x2xi32>
}

// run: @depthwise_conv_3d_ncdhw_cdhw([[[[[4, 3, 4]], [[1, 1, 2]], [[7, 2, 9]]], [[[-4, 8, -4]], [[-2, -2, 1]], [[-1, 0, -1]]]]], [[[[1]], [[5]]], [[[9]], [[-1]]]], [[[[[5, 6]]], [[[1, 2]]]]]) -> [[[[[44, 55]]], [[[-34, -33]]]]]
func.func @depthwise_conv_3d_ncdhw_cdhw(%a: tensor<1x2x3x1x3xi32>, %b: tensor<2x2x1x1xi32>, %c: tensor<1x2x1x1x2xi32>) -> tensor<1x2x1x1x2xi32> {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x2x3x1x3xi32>, tensor<2x2x1x1xi32>) outs(%c : tensor<1x2x1x1x2xi32>) -> tensor<1x2x1x1x2xi32>
  return %0 : tensor<1x2x1x1x2xi32>
}

// run: @depthwise_conv_3d_ndhwc_dhwc([[[[[1, 4], [7, -3], [-1, -1]]], [[[1, -2], [4, -1], [-4, -4]]], [[[-3, -1], [0, 9], [7, 7]]]]], [[[[1, 4]]], [[[3, -4]]]], [[[[[0, 8], [7, 8]]]]]) -> [[[[[-8, 28], [27, -24]]]]]
func.func @depthwise_conv_3d_ndhwc_dhwc(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1x2xi32>, %c: tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1x2xi32>) outs(%c : tensor<1x1x1x2x2xi32>) -> tensor<1x1x1x2x2xi32>
  return %0 : tensor<1x1x1x2x2xi32>
}

// run: @depthwise_conv_3d_ndhwc_dhwcm([[[[[2, -2], [-2, 2], [5, 3]]], [[[1, 1], [-4, 3], [7, -2]]], [[[3, -4], [7, 8], [7, 7]]]]], [[[[[2, -1], [-3, 1]]]], [[[[0, 5], [4, -4]]]]], [[[[[[-3, 3], [-2, 6]], [[4, -4], [-2, 9]]]]]]) -> [[[[[[1, 16], [-12, 20]], [[14, 26], [17, -16]]]]]]
func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: tensor<1x3x1x3x2xi32>, %b: tensor<2x1x1x2x2xi32>, %c: tensor<1x1x1x2x2x2xi32>) -> tensor<1x1x1x2x2x2xi32> {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[1, 1, 2]> : tensor<3xi64>, dilations = dense<[2, 1, 1]> : tensor<3xi64>}
    ins(%a, %b : tensor<1x3x1x3x2xi32>, tensor<2x1x1x2x2xi32>) outs(%c : tensor<1x1x1x2x2x2xi32>) -> tensor<1x1x1x2x2x2xi32>
  return %0 : tensor<1x1x1x2x2x2xi32>
}
