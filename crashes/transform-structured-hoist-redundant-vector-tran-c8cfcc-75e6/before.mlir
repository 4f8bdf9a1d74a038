module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<1xi32>, %arg1: vector<1xi1>, %arg2: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %0 = vector.transfer_read %arg0[%c0], %arg2, %arg1 : memref<1xi32>, vector<1xi32>
      %1 = arith.addi %0, %0 : vector<1xi32>
      vector.transfer_write %1, %arg0[%c0] : vector<1xi32>, memref<1xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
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
