#map = affine_map<(d0, d1, d2, d3) -> (0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
func.func @f(%arg0: tensor<1x3x1x3xi32>, %arg1: tensor<1x1x1x3xi32>) -> tensor<1x?x3x?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<1x3x1x3xi32>
  %c1_0 = arith.constant 1 : index
  %dim_1 = tensor.dim %arg1, %c1_0 : tensor<1x1x1x3xi32>
  %c1_2 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %1 = arith.addi %dim, %c0 : index
  %c0_3 = arith.constant 0 : index
  %2 = arith.addi %1, %c0_3 : index
  %3 = arith.subi %dim_1, %c1_2 : index
  %c1_4 = arith.constant 1 : index
  %4 = arith.muli %c1_4, %3 : index
  %5 = arith.addi %4, %c1_2 : index
  %6 = arith.subi %2, %5 : index
  %c1_5 = arith.constant 1 : index
  %7 = arith.divui %6, %c1_5 : index
  %8 = arith.addi %7, %c1_2 : index
  %c3 = arith.constant 3 : index
  %dim_6 = tensor.dim %arg0, %c3 : tensor<1x3x1x3xi32>
  %c0_i32 = arith.constant 0 : i32
  %padded = tensor.pad %arg0 low[0, 0, 1, 0] high[0, 0, 1, 0] {
  ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
    tensor.yield %c0_i32 : i32
  } : tensor<1x3x1x3xi32> to tensor<1x3x3x3xi32>
  %9 = tensor.empty(%8, %dim_6) : tensor<1x?x3x?xi48>
  %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<1xi32>) outs(%9 : tensor<1x?x3x?xi48>) {
  ^bb0(%in: i32, %out: i48):
    %13 = arith.extsi %in : i32 to i48
    linalg.yield %13 : i48
  } -> tensor<1x?x3x?xi48>
  %11 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %arg1 : tensor<1x3x3x3xi32>, tensor<1x1x1x3xi32>) outs(%10 : tensor<1x?x3x?xi48>) -> tensor<1x?x3x?xi48>
  %12 = tosa.cast %11 : (tensor<1x?x3x?xi48>) -> tensor<1x?x3x?xi32>
  return %12 : tensor<1x?x3x?xi32>
}
