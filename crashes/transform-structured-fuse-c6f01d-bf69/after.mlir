#map = affine_map<() -> ()>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<f32>, %arg1: f32, %arg2: tensor<0xf32>) -> tensor<f32> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg3 = %c0 to %c0_0 step %c1 iter_args(%arg4 = %arg0) -> (tensor<f32>) {
    %extracted_slice = tensor.extract_slice %arg2[%arg3] [1] [1] : tensor<0xf32> to tensor<1xf32>
    %extracted_slice_1 = tensor.extract_slice %arg4[] [] [] : tensor<f32> to tensor<f32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%extracted_slice_1 : tensor<f32>) {
    ^bb0(%out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<f32>
    %extracted_slice_2 = tensor.extract_slice %arg4[] [] [] : tensor<f32> to tensor<f32>
    %2 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["reduction"]} ins(%extracted_slice : tensor<1xf32>) outs(%1 : tensor<f32>) attrs =  {root} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<f32>
    %inserted_slice = tensor.insert_slice %2 into %arg4[] [] [] : tensor<f32> into tensor<f32>
    scf.yield %inserted_slice : tensor<f32>
  }
  return %0 : tensor<f32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
