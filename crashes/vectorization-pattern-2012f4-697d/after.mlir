func.func @f(%arg0: index, %arg1: memref<2xindex>, %arg2: memref<index>) {
  %0 = ub.poison : index
  %1 = vector.transfer_read %arg2[], %0 : memref<index>, vector<index>
  %2 = vector.extract %1[] : index from vector<index>
  %3 = arith.addi %2, %arg0 : index
  %4 = vector.broadcast %3 : index to vector<index>
  vector.transfer_write %4, %arg2[] : vector<index>, memref<index>
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
