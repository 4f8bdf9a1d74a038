func.func @f(%arg0: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %mapped = linalg.map outs(%arg0 : tensor<i32>)
    (%init: i32) {
      linalg.yield %init : i32
    }
  return %mapped, %arg0 : tensor<i32>, tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
