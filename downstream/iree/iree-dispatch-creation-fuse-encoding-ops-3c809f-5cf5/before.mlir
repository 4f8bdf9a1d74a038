util.func public @f() -> tensor<1xi32, #iree_encoding.identity> {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %0 = flow.dispatch.region -> (tensor<1xi32>) {
    flow.return %cst : tensor<1xi32>
  }
  %1 = iree_encoding.set_encoding %0 : tensor<1xi32> -> tensor<1xi32, #iree_encoding.identity>
  util.return %1 : tensor<1xi32, #iree_encoding.identity>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-dispatch-creation-fuse-encoding-ops-into-dispatch-regions-pass))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
