func.func @f(%arg0: tensor<1xf32>, %arg1: index) -> tensor<1xf32> {
  %0:2 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg0, %arg4 = %arg0) -> (tensor<1xf32>, tensor<1xf32>) {
    %dim = tensor.dim %arg4, %arg1 : tensor<1xf32>
    scf.for %arg5 = %arg1 to %arg1 step %dim {
    }
    scf.forall.in_parallel {
    }
  }
  return %0#0 : tensor<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
