#map = affine_map<(d0, d1, d2, d3) -> (d1, d3, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %c1_1 = arith.constant 1 : index
  %c1_2 = arith.constant 1 : index
  %c0_i8 = arith.constant 0 : i8
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %c0_i8 {in_bounds = [true, true, true]} : tensor<1x1x1xi8>, vector<1x1x1xi8>
  %c0_i8_3 = arith.constant 0 : i8
  %c0_4 = arith.constant 0 : index
  %1 = vector.transfer_read %arg0[%c0_4, %c0_4, %c0_4], %c0_i8_3 {in_bounds = [true, true, true]} : tensor<1x1x1xi8>, vector<1x1x1xi8>
  %c0_i32 = arith.constant 0 : i32
  %c0_5 = arith.constant 0 : index
  %2 = vector.transfer_read %arg1[%c0_5, %c0_5, %c0_5], %c0_i32 {in_bounds = [true, true, true]} : tensor<1x1x1xi32>, vector<1x1x1xi32>
  %3 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %0, %1, %2 : vector<1x1x1xi8>, vector<1x1x1xi8> into vector<1x1x1xi32>
  %c0_6 = arith.constant 0 : index
  %4 = vector.transfer_write %3, %arg1[%c0_6, %c0_6, %c0_6] {in_bounds = [true, true, true]} : vector<1x1x1xi32>, tensor<1x1x1xi32>
  return %4 : tensor<1x1x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 {create_named_contraction} : !transform.any_op
    transform.yield 
  }
}
