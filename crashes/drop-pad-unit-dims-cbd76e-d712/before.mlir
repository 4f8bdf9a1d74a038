func.func @f(%arg0: tensor<1x1xindex>) -> tensor<?x1xindex> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[%c0, 0] high[0, 0] {
  ^bb0(%arg1: index, %arg2: index):
    tensor.yield %c0 : index
  } : tensor<1x1xindex> to tensor<?x1xindex>
  return %padded : tensor<?x1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
