func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi64>, %arg3: i1) -> tensor<1xi32> {
  %0:2 = iree_linalg_ext.topk dimension(0) ins(%arg0 : tensor<2xi32>) outs(%arg1, %arg2 : tensor<1xi32>, tensor<1xi64>) {
  ^bb0(%arg4: i32, %arg5: i32):
    iree_linalg_ext.yield %arg3 : i1
  } -> tensor<1xi32>, tensor<1xi64>
  return %0#0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-linalg-ext-topk-split-reduction{split-ratios=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
