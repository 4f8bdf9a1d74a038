func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0:2 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0, %arg4 = %arg0) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg4[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
      tensor.parallel_insert_slice %arg1 into %arg3[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %0#0, %0#1 : tensor<2xi32>, tensor<2xi32>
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
