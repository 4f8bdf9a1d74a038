#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %collapsed = tensor.collapse_shape %arg0 [] : tensor<1xi32> into tensor<i32>
  %cst = arith.constant dense<> : tensor<0xi8>
  %1 = tensor.empty() : tensor<1xi8>
  %2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%0, %collapsed, %cst : tensor<1xi8>, tensor<i32>, tensor<0xi8>) outs(%1 : tensor<1xi8>) {
  ^bb0(%in: i8, %in_0: i32, %in_1: i8, %out: i8):
    %c32_i32 = arith.constant 32 : i32
    %c32_i32_2 = arith.constant 32 : i32
    %3 = arith.extsi %in : i8 to i32
    %4 = arith.subi %3, %c32_i32 : i32
    %5 = tosa.apply_scale %4, %in_0, %in_1 {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
    %6 = arith.addi %5, %c32_i32_2 : i32
    %c-128_i32 = arith.constant -128 : i32
    %c127_i32 = arith.constant 127 : i32
    %7 = arith.maxsi %c-128_i32, %6 : i32
    %8 = arith.minsi %c127_i32, %7 : i32
    %9 = arith.trunci %8 : i32 to i8
    linalg.yield %9 : i8
  } -> tensor<1xi8>
  return %2 : tensor<1xi8>
}
