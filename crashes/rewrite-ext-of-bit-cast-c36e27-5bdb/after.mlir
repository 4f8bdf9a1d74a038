func.func @f(%arg0: vector<2xi8>) -> vector<1xi32> {
  %cst = arith.constant dense<8> : vector<1xi8>
  %0 = vector.shuffle %arg0, %arg0 [0] : vector<2xi8>, vector<2xi8>
  %1 = vector.shuffle %arg0, %arg0 [1] : vector<2xi8>, vector<2xi8>
  %2 = arith.shli %1, %cst : vector<1xi8>
  %3 = arith.ori %0, %2 : vector<1xi8>
  %4 = arith.extui %3 : vector<1xi8> to vector<1xi32>
  return %4 : vector<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
