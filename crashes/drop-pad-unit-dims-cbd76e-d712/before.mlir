func.func @f(%arg0: tensor<1xindex>) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[%c0] high[0] {
  ^bb0(%arg1: index):
    tensor.yield %c0 : index
  } : tensor<1xindex> to tensor<?xindex>
  return %padded : tensor<?xindex>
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
