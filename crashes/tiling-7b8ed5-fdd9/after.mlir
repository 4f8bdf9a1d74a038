#map = affine_map<(d0) -> (-d0 + 1)>
#map1 = affine_map<(d0) -> (-d0 + 1, 1)>
#map2 = affine_map<(d0) -> (0, d0)>
#map3 = affine_map<(d0) -> (d0 - 1)>
#map4 = affine_map<(d0) -> (d0 * 2)>
#map5 = affine_map<(d0) -> (d0 * 2 - 2)>
#map6 = affine_map<(d0) -> (d0 * 2 - 1)>
#map7 = affine_map<(d0) -> (d0)>
#map8 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<i32>, %arg1: tensor<1xi32>) -> tensor<i32> {
  %0 = tensor.empty() : tensor<2xi32>
  %c0_i32 = arith.constant 0 : i32
  %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
  %2 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %1) -> (tensor<2xi32>) {
    %3 = affine.apply #map(%arg2)
    %4 = affine.min #map1(%arg2)
    %5 = affine.max #map2(%4)
    %6 = affine.apply #map3(%5)
    %7 = affine.apply #map4(%arg2)
    %8 = affine.apply #map5(%5)
    %9 = affine.apply #map6(%5)
    %10 = affine.apply #map3(%5)
    %extracted_slice = tensor.extract_slice %arg1[%7] [%9] [1] : tensor<1xi32> to tensor<?xi32>
    %extracted_slice_0 = tensor.extract_slice %arg1[%arg2] [%5] [1] : tensor<1xi32> to tensor<?xi32>
    %extracted_slice_1 = tensor.extract_slice %arg3[%arg2] [1] [1] : tensor<2xi32> to tensor<i32>
    %11 = linalg.generic {indexing_maps = [#map4, #map7, #map8], iterator_types = ["reduction"]} ins(%extracted_slice, %extracted_slice_0 : tensor<?xi32>, tensor<?xi32>) outs(%extracted_slice_1 : tensor<i32>) attrs =  {root} {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %12 = arith.addi %in_2, %out : i32
      linalg.yield %12 : i32
    } -> tensor<i32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %11 into %arg3[%arg2] [1] [1] : tensor<i32> into tensor<2xi32>
    }
  }
  %reduced = linalg.reduce ins(%2 : tensor<2xi32>) outs(%arg0 : tensor<i32>) dimensions = [0] 
    (%in: i32, %init: i32) {
      %3 = arith.addi %in, %init : i32
      linalg.yield %3 : i32
    }
  return %reduced : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
