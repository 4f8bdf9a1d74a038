#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: i32, %arg2: tensor<2xi32>) -> tensor<1x1x1xi32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %arg0) -> (tensor<1x1x1xi32>) {
    %extracted_slice = tensor.extract_slice %arg2[%arg3] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %extracted_slice_0 = tensor.extract_slice %arg4[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xi32> to tensor<1x1x1xi32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%extracted_slice_0 : tensor<1x1x1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x1x1xi32>
    %extracted_slice_1 = tensor.extract_slice %arg4[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xi32> to tensor<1x1x1xi32>
    %2 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extracted_slice : tensor<1xi32>) outs(%1 : tensor<1x1x1xi32>) attrs =  {root} {
    ^bb0(%in: i32, %out: i32):
      %3 = arith.addi %out, %out : i32
      linalg.yield %3 : i32
    } -> tensor<1x1x1xi32>
    %inserted_slice = tensor.insert_slice %2 into %arg4[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xi32> into tensor<1x1x1xi32>
    scf.yield %inserted_slice : tensor<1x1x1xi32>
  }
  return %0 : tensor<1x1x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
