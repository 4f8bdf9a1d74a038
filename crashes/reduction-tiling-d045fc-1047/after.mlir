#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<f32>, %arg1: tensor<0xf32>) -> tensor<f32> {
  %0 = tensor.empty() : tensor<1xf32>
  %cst = arith.constant 0.000000e+00 : f32
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1xf32>) -> tensor<1xf32>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %2 = scf.for %arg2 = %c0 to %c0_0 step %c1 iter_args(%arg3 = %1) -> (tensor<1xf32>) {
    %extracted_slice = tensor.extract_slice %arg1[%arg2] [1] [1] : tensor<0xf32> to tensor<1xf32>
    %extracted_slice_1 = tensor.extract_slice %arg3[0] [1] [1] : tensor<1xf32> to tensor<1xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<1xf32>) outs(%extracted_slice_1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %4 = arith.addf %in, %out : f32
      linalg.yield %4 : f32
    } -> tensor<1xf32>
    %inserted_slice = tensor.insert_slice %3 into %arg3[0] [1] [1] : tensor<1xf32> into tensor<1xf32>
    scf.yield %inserted_slice : tensor<1xf32>
  }
  %reduced = linalg.reduce ins(%2 : tensor<1xf32>) outs(%arg0 : tensor<f32>) dimensions = [0] 
    (%in: f32, %init: f32) {
      %3 = arith.addf %in, %init : f32
      linalg.yield %3 : f32
    }
  return %reduced : tensor<f32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
