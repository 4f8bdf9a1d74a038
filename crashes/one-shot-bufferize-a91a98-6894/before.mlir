func.func @f(%arg0: tensor<i32>, %arg1: i32) -> i32 {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  %inserted = tensor.insert %arg1 into %arg0[] : tensor<i32>
  %extracted = tensor.extract %arg0[] : tensor<i32>
  return %extracted : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
