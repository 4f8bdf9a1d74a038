func.func @f(%arg0: tensor<1xf32>) {
  %0 = scf.forall (%arg1) in (0) shared_outs(%arg2 = %arg0) -> (tensor<1xf32>) {
    %dim = tensor.dim %arg2, %arg1 : tensor<1xf32>
    scf.forall.in_parallel {
    }
  }
  return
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
