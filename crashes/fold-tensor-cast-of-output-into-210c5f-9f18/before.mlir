func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<?xi32> {
  %cast = tensor.cast %arg0 : tensor<1xi32> to tensor<?xi32>
  %0:2 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %cast, %arg4 = %cast) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg4[%arg2] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %0#0 : tensor<?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
