func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: tensor<7xi32>) -> tensor<7xi32> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg2 : tensor<7xi32>) -> tensor<7xi32>
  %padded = tensor.pad %arg1 low[1] high[0] {
  ^bb0(%arg3: index):
    tensor.yield %arg0 : i32
  } : tensor<2xi32> to tensor<3xi32>
  %inserted_slice = tensor.insert_slice %padded into %0[0] [3] [2] : tensor<3xi32> into tensor<7xi32>
  return %inserted_slice : tensor<7xi32>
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
