#map = affine_map<(d0, d1) -> (-d1, d0 ceildiv 3)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x1xi32> {
  %extracted_slice = tensor.extract_slice %arg1[0, 0] [1, 1] [1, 1] : tensor<1x3xi32> to tensor<1x1xi32>
  %extracted_slice_0 = tensor.extract_slice %arg0[0, 0] [1, 1] [1, 1] : tensor<3x1xi32> to tensor<1x1xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xi32>) outs(%extracted_slice_0 : tensor<1x1xi32>) attrs =  {root} {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x1xi32>
  %inserted_slice = tensor.insert_slice %0 into %arg0[0, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<3x1xi32>
  %extracted_slice_1 = tensor.extract_slice %arg1[0, 1] [1, 2] [1, 1] : tensor<1x3xi32> to tensor<1x2xi32>
  %extracted_slice_2 = tensor.extract_slice %inserted_slice[1, 0] [2, 1] [1, 1] : tensor<3x1xi32> to tensor<2x1xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_1 : tensor<1x2xi32>) outs(%extracted_slice_2 : tensor<2x1xi32>) attrs =  {root} {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x1xi32>
  %inserted_slice_3 = tensor.insert_slice %1 into %inserted_slice[1, 0] [2, 1] [1, 1] : tensor<2x1xi32> into tensor<3x1xi32>
  return %inserted_slice_3 : tensor<3x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
    transform.yield 
  }
}
