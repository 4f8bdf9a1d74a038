func.func @f(%arg0: tensor<1x1xi32>) -> tensor<1x4xi32> {
  %padded = tensor.pad %arg0 low[0, 0] high[0, 3] {
  ^bb0(%arg1: index, %arg2: index):
    %c1_i32 = arith.constant 1 : i32
    tensor.yield %c1_i32 : i32
  } : tensor<1x1xi32> to tensor<1x4xi32>
  return %padded : tensor<1x4xi32>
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
