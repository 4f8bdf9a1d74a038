func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0:2 = scf.forall (%arg1) in (0) shared_outs(%arg2 = %arg0, %arg3 = %arg0) -> (tensor<1xi32>, tensor<1xi32>) {
    scf.forall.in_parallel {
    }
  }
  return %0#0 : tensor<1xi32>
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
