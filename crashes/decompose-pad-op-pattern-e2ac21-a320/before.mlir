func.func @f(%arg0: tensor<1x?xindex>, %arg1: index) -> tensor<1x3xindex> {
  %c3 = arith.constant 3 : index
  %padded = tensor.pad %arg0 low[%arg1, %c3] high[0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : index
  } : tensor<1x?xindex> to tensor<1x3xindex>
  return %padded : tensor<1x3xindex>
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
