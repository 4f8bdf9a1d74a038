func.func @f(%arg0: index, %arg1: tensor<i32>, %arg2: index) -> tensor<i32> {
  %0 = scf.forall (%arg3) = (%arg2) to (%arg2) step (%arg0) shared_outs(%arg4 = %arg1) -> (tensor<i32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<i32>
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
