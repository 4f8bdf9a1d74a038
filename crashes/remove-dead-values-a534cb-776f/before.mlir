func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %c1 = arith.constant 1 : index
  %0:2 = scf.forall (%arg1) = (%c1) to (%c1) step (%c1) shared_outs(%arg2 = %arg0, %arg3 = %arg0) -> (tensor<i32>, tensor<i32>) {
    scf.forall.in_parallel {
    }
  }
  return %0#1 : tensor<i32>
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
