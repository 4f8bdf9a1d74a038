#map = affine_map<(d0, d1, d2, d3) -> (0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
func.func @f(%arg0: tensor<1x1x1x2xi32>) -> tensor<1x1x3x?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = arith.constant 3 : index
  %dim = tensor.dim %arg0, %c3 : tensor<1x1x1x2xi32>
  %c0_i32 = arith.constant 0 : i32
  %padded = tensor.pad %arg0 low[0, 0, 1, 0] high[0, 0, 1, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %c0_i32 : i32
  } : tensor<1x1x1x2xi32> to tensor<1x1x3x2xi32>
  %1 = tensor.empty(%dim) : tensor<1x1x3x?xi48>
  %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<1xi32>) outs(%1 : tensor<1x1x3x?xi48>) {
  ^bb0(%in: i32, %out: i48):
    %5 = arith.extsi %in : i32 to i48
    linalg.yield %5 : i48
  } -> tensor<1x1x3x?xi48>
  %3 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %arg0 : tensor<1x1x3x2xi32>, tensor<1x1x1x2xi32>) outs(%2 : tensor<1x1x3x?xi48>) -> tensor<1x1x3x?xi48>
  %4 = tosa.cast %3 : (tensor<1x1x3x?xi48>) -> tensor<1x1x3x?xi32>
  return %4 : tensor<1x1x3x?xi32>
}
