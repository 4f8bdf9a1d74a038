func.func private @g(%arg0: i32) -> (tensor<2xi32>, tensor<2xi32>) {
  %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xi32>
  return %from_elements, %from_elements : tensor<2xi32>, tensor<2xi32>
}
func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> tensor<2xi32> {
  %0:2 = call @g(%arg0) : (i32) -> (tensor<2xi32>, tensor<2xi32>)
  %inserted = tensor.insert %arg2 into %0#0[%arg1] : tensor<2xi32>
  return %0#1 : tensor<2xi32>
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
