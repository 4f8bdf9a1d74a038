func.func @f(%arg0: vector<i32>, %arg1: vector<[1]xi32>) -> vector<i32> {
  %dest, %accumulated_value = vector.scan <maxui>, %arg1, %arg0 {inclusive = false, reduction_dim = 0 : i64} : vector<[1]xi32>, vector<i32>
  return %accumulated_value : vector<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_scan
    } : !transform.any_op
    transform.yield 
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
