func.func @f(%arg0: tensor<0xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %concat = tensor.concat dim(0) %arg1, %arg0, %arg0 : (tensor<1xi32>, tensor<0xi32>, tensor<0xi32>) -> tensor<1xi32>
  return %concat : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-one-shot-module-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
