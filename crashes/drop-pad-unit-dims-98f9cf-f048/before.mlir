func.func @f(%arg0: i32, %arg1: tensor<1x1xi32>) -> tensor<4x?xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[2, 0] high[1, %c0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i32
  } : tensor<1x1xi32> to tensor<4x?xi32>
  return %padded : tensor<4x?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
