func.func @f(%arg0: index, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %0 = arith.addi %c0, %c0 : index
  %1:2 = scf.forall (%arg2) = (%c0) to (%0) step (%arg0) shared_outs(%arg3 = %arg1, %arg4 = %arg1) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
    }
  }
  return %1#0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
