#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: f32) -> tensor<f32> {
  %0 = tensor.empty() : tensor<1xf32>
  %cst = arith.constant 0.000000e+00 : f32
  %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1xf32>) -> tensor<1xf32>
  %2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %1) -> (tensor<1xf32>) {
    %extracted_slice = tensor.extract_slice %arg0[%arg3] [1] [1] : tensor<1xf32> to tensor<1xf32>
    %extracted_slice_0 = tensor.extract_slice %arg4[%arg3] [1] [1] : tensor<1xf32> to tensor<f32>
    %3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%extracted_slice : tensor<1xf32>) outs(%extracted_slice_0 : tensor<f32>) attrs =  {root} {
    ^bb0(%in: f32, %out: f32):
      %4 = arith.addf %out, %arg2 : f32
      linalg.yield %4 : f32
    } -> tensor<f32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %3 into %arg4[%arg3] [1] [1] : tensor<f32> into tensor<1xf32>
    }
  }
  %reduced = linalg.reduce ins(%2 : tensor<1xf32>) outs(%arg1 : tensor<f32>) dimensions = [0] 
    (%in: f32, %init: f32) {
      %3 = arith.addf %in, %init : f32
      linalg.yield %3 : f32
    }
  return %reduced : tensor<f32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
