util.func public @f(%arg0: tensor<1xi32>) -> %arg0 {
  %0 = scf.forall (%arg1) in (0) shared_outs(%arg2 = %arg0) -> (tensor<1xi32>) {
    scf.forall.in_parallel {
    }
  }
  util.return %0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-stream-annotate-affinities)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
