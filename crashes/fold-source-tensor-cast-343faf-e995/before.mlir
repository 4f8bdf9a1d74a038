func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<2xi32> {
  %cast = tensor.cast %arg0 : tensor<1xi32> to tensor<?xi32>
  %padded = tensor.pad %cast low[2] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i32
  } : tensor<?xi32> to tensor<2xi32>
  return %padded : tensor<2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
