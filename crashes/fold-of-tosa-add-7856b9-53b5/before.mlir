func.func @f() -> tensor<?xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.add %cst, %cst : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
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
