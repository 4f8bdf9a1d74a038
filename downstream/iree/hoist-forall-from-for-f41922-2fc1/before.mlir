func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: index) -> tensor<1xi32> {
  %0 = scf.for %arg3 = %arg1 to %arg1 step %arg2 iter_args(%arg4 = %arg0) -> (tensor<1xi32>) {
    %1 = scf.forall (%arg5) in (0) shared_outs(%arg6 = %arg4) -> (tensor<1xi32>) {
      scf.forall.in_parallel {
      }
    } {mapping = [#gpu.thread<x>]}
    scf.yield %1 : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.iree.hoist_forall_from_for
    } : !transform.any_op
    transform.yield 
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-transform-dialect-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
