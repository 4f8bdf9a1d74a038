module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1xi32>, %arg1: index) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %arg0) -> (vector<1xi32>) {
      %1 = vector.extract %arg3[] : vector<1xi32> from vector<1xi32>
      %2 = arith.addi %1, %1 : vector<1xi32>
      %3 = vector.broadcast %2 : vector<1xi32> to vector<1xi32>
      scf.yield %3 : vector<1xi32>
    }
    return %0 : vector<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
