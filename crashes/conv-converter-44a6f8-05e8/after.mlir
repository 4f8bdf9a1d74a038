#map = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2x2x3x3x3xf32>, %arg2: tensor<3x3x4x2x3xf32>) -> tensor<3x2x2x1x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = arith.constant 4 : index
  %dim = tensor.dim %arg2, %c4 : tensor<3x3x4x2x3xf32>
  %cst = arith.constant 0.000000e+00 : f32
  %padded = tensor.pad %arg2 low[0, 0, 0, 0, 0] high[0, 0, 1, 1, 0] {
  ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index):
    tensor.yield %cst : f32
  } : tensor<3x3x4x2x3xf32> to tensor<3x3x5x3x3xf32>
  %1 = tensor.empty() : tensor<2x3x3x3x2xf32>
  %transposed = linalg.transpose ins(%arg1 : tensor<2x2x3x3x3xf32>) outs(%1 : tensor<2x3x3x3x2xf32>) permutation = [1, 2, 3, 4, 0] 
  %2 = tensor.empty(%dim) : tensor<3x2x2x1x?xf32>
  %3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2xf32>) outs(%2 : tensor<3x2x2x1x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<3x2x2x1x?xf32>
  %4 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<[1, 2, 1]> : tensor<3xi64>} ins(%padded, %transposed : tensor<3x3x5x3x3xf32>, tensor<2x3x3x3x2xf32>) outs(%3 : tensor<3x2x2x1x?xf32>) -> tensor<3x2x2x1x?xf32>
  return %4 : tensor<3x2x2x1x?xf32>
}
