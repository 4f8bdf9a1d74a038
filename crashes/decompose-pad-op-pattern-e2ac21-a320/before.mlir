func.func @f(%arg0: tensor<?xindex>) -> tensor<3xindex> {
  %c3 = arith.constant 3 : index
  %padded = tensor.pad %arg0 low[%c3] high[0] {
  ^bb0(%arg1: index):
    tensor.yield %arg1 : index
  } : tensor<?xindex> to tensor<3xindex>
  return %padded : tensor<3xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
