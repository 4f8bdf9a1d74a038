#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<index>, %arg1: tensor<2xindex>) -> tensor<index> {
  %0 = tensor.empty() : tensor<1xindex>
  %c0 = arith.constant 0 : index
  %1 = linalg.fill ins(%c0 : index) outs(%0 : tensor<1xindex>) -> tensor<1xindex>
  %c0_0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %2 = scf.for %arg2 = %c0_0 to %c2 step %c1 iter_args(%arg3 = %1) -> (tensor<1xindex>) {
    %extracted_slice = tensor.extract_slice %arg1[%arg2] [1] [1] : tensor<2xindex> to tensor<1xindex>
    %extracted_slice_1 = tensor.extract_slice %arg3[0] [1] [1] : tensor<1xindex> to tensor<1xindex>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<1xindex>) outs(%extracted_slice_1 : tensor<1xindex>) {
    ^bb0(%in: index, %out: index):
      %4 = linalg.index 0 : index
      %5 = arith.addi %4, %out : index
      linalg.yield %5 : index
    } -> tensor<1xindex>
    %inserted_slice = tensor.insert_slice %3 into %arg3[0] [1] [1] : tensor<1xindex> into tensor<1xindex>
    scf.yield %inserted_slice : tensor<1xindex>
  }
  %reduced = linalg.reduce ins(%2 : tensor<1xindex>) outs(%arg0 : tensor<index>) dimensions = [0] 
    (%in: index, %init: index) {
      %3 = arith.addi %in, %init : index
      linalg.yield %3 : index
    }
  return %reduced : tensor<index>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
