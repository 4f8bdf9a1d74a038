func.func @f(%arg0: vector<1x4xi32>) -> vector<1x4xi32> {
  %cst = arith.constant dense<6> : vector<1x1xi8>
  %cst_0 = arith.constant dense<4> : vector<1x1xi8>
  %cst_1 = arith.constant dense<2> : vector<1x1xi8>
  %cst_2 = arith.constant dense<3> : vector<1x1xi8>
  %0 = arith.trunci %arg0 overflow<nsw> : vector<1x4xi32> to vector<1x4xi2>
  %1 = vector.bitcast %0 : vector<1x4xi2> to vector<1x1xi8>
  %2 = arith.andi %1, %cst_2 : vector<1x1xi8>
  %3 = arith.shrui %1, %cst_1 : vector<1x1xi8>
  %4 = arith.andi %3, %cst_2 : vector<1x1xi8>
  %5 = arith.shrui %1, %cst_0 : vector<1x1xi8>
  %6 = arith.andi %5, %cst_2 : vector<1x1xi8>
  %7 = arith.shrui %1, %cst : vector<1x1xi8>
  %8 = vector.interleave %2, %6 : vector<1x1xi8> -> vector<1x2xi8>
  %9 = vector.interleave %4, %7 : vector<1x1xi8> -> vector<1x2xi8>
  %10 = vector.interleave %8, %9 : vector<1x2xi8> -> vector<1x4xi8>
  %11 = arith.extui %10 : vector<1x4xi8> to vector<1x4xi32>
  return %11 : vector<1x4xi32>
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
