func.func @f(%arg0: tensor<1xi16>) -> tensor<1xi16> {
  %cst = arith.constant dense<0> : tensor<1xi16>
  %0 = tosa.negate %arg0, %cst, %cst : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
  %1 = tosa.negate %0, %cst, %cst : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
  return %1 : tensor<1xi16>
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
