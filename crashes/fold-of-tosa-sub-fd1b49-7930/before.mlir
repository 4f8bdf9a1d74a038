func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
  %cst = arith.constant dense<0> : tensor<2xi32>
  %0 = tosa.sub %arg0, %cst : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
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
