func.func @f(%arg0: tensor<1xf32>, %arg1: index) -> tensor<1xf32> {
  %0 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg0) -> (tensor<1xf32>) {
    scf.forall.in_parallel {
    }
  }
  %c0 = arith.constant 0 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg0[0] [1] [1] : tensor<1xf32> into tensor<1xf32>
  %1 = scf.for %arg2 = %c0 to %c0 step %arg1 iter_args(%arg3 = %0) -> (tensor<1xf32>) {
    scf.yield %inserted_slice : tensor<1xf32>
  }
  return %0 : tensor<1xf32>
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
