func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: tensor<*xi32>) -> tensor<1x1x1xi32> {
  %0 = tosa.scatter %arg0, %arg1, %arg0 : (tensor<1x1x1xi32>, tensor<*xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
