func.func @f() -> tensor<1xi32> {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %cast = tensor.cast %cst : tensor<1xi32> to tensor<1xi32>
  %0 = tosa.negate %cast, %cast, %cast : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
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
