#map = affine_map<(d0) -> (d0 floordiv 2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<i32>, %arg2: tensor<2xi32>) -> tensor<i32> {
  %extracted_slice = tensor.extract_slice %arg2[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %extracted_slice_0 = tensor.extract_slice %arg0[0] [1] [1] : tensor<3xi32> to tensor<1xi32>
  %extracted_slice_1 = tensor.extract_slice %arg1[] [] [] : tensor<i32> to tensor<i32>
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%extracted_slice, %extracted_slice_0 : tensor<1xi32>, tensor<1xi32>) outs(%extracted_slice_1 : tensor<i32>) attrs =  {root} {
  ^bb0(%in: i32, %in_6: i32, %out: i32):
    %2 = arith.addi %in, %out : i32
    linalg.yield %2 : i32
  } -> tensor<i32>
  %inserted_slice = tensor.insert_slice %0 into %arg1[] [] [] : tensor<i32> into tensor<i32>
  %extracted_slice_2 = tensor.extract_slice %arg2[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %extracted_slice_3 = tensor.extract_slice %arg0[1] [2] [1] : tensor<3xi32> to tensor<2xi32>
  %extracted_slice_4 = tensor.extract_slice %inserted_slice[] [] [] : tensor<i32> to tensor<i32>
  %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%extracted_slice_2, %extracted_slice_3 : tensor<1xi32>, tensor<2xi32>) outs(%extracted_slice_4 : tensor<i32>) attrs =  {root} {
  ^bb0(%in: i32, %in_6: i32, %out: i32):
    %2 = arith.addi %in, %out : i32
    linalg.yield %2 : i32
  } -> tensor<i32>
  %inserted_slice_5 = tensor.insert_slice %1 into %inserted_slice[] [] [] : tensor<i32> into tensor<i32>
  return %inserted_slice_5 : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
    transform.yield 
  }
}
