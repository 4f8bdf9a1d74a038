#map = affine_map<(d0, d1) -> (d1 mod 2)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: tensor<2xf32>, %arg3: tensor<3xf32>) -> tensor<f32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg3 : tensor<2xf32>, tensor<3xf32>) outs(%arg0 : tensor<1xf32>) {
  ^bb0(%in: f32, %in_1: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %1 = scf.for %arg4 = %c0 to %c1 step %c1_0 iter_args(%arg5 = %arg1) -> (tensor<f32>) {
    %extracted_slice = tensor.extract_slice %arg2[0] [1] [1] : tensor<2xf32> to tensor<1xf32>
    %extracted_slice_1 = tensor.extract_slice %arg0[%arg4] [1] [1] : tensor<1xf32> to tensor<1xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice, %arg3 : tensor<1xf32>, tensor<3xf32>) outs(%extracted_slice_1 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1xf32>
    %extracted_slice_2 = tensor.extract_slice %0[%arg4] [1] [1] : tensor<1xf32> to tensor<1xf32>
    %3 = linalg.generic {indexing_maps = [#map2, #map1, #map3], iterator_types = ["parallel", "reduction"]} ins(%0, %2 : tensor<1xf32>, tensor<1xf32>) outs(%arg5 : tensor<f32>) attrs =  {root} {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      linalg.yield %in_3 : f32
    } -> tensor<f32>
    %inserted_slice = tensor.insert_slice %3 into %arg5[] [] [] : tensor<f32> into tensor<f32>
    scf.yield %inserted_slice : tensor<f32>
  }
  return %1 : tensor<f32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
