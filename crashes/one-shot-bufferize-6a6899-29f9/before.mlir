func.func private @g() -> tensor<i32> {
  %cst = arith.constant dense<1> : tensor<i32>
  return %cst : tensor<i32>
}
func.func @f(%arg0: i32) -> tensor<i32> {
  %0 = call @g() : () -> tensor<i32>
  %inserted = tensor.insert %arg0 into %0[] : tensor<i32>
  return %inserted : tensor<i32>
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
