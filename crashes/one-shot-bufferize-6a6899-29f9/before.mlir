func.func private @g() -> tensor<2xi32> {
  %cst = arith.constant dense<1> : tensor<2xi32>
  return %cst : tensor<2xi32>
}
func.func @f(%arg0: i32, %arg1: index) -> tensor<2xi32> {
  %0 = call @g() : () -> tensor<2xi32>
  %inserted = tensor.insert %arg0 into %0[%arg1] : tensor<2xi32>
  return %inserted : tensor<2xi32>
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
