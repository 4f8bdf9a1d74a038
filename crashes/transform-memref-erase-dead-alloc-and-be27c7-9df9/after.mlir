func.func @f(%arg0: memref<1xindex>, %arg1: vector<1xi1>, %arg2: index, %arg3: vector<1xindex>) -> vector<1xindex> {
  vector.transfer_write %arg3, %arg0[%arg2] {in_bounds = [true]} : vector<1xindex>, memref<1xindex>
  %0 = vector.mask %arg1 { vector.yield %arg3 : vector<1xindex> } : vector<1xi1> -> vector<1xindex>
  return %0 : vector<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    transform.yield 
  }
}
