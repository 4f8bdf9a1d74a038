func.func @f(%arg0: tensor<1xi8>) -> tensor<?xf32> {
  %cst = arith.constant dense<1.401300e-45> : tensor<1xf32>
  %0 = tosa.mul %cst, %cst, %arg0 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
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
