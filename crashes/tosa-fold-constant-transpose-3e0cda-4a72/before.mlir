func.func @f() -> tensor<?x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
  %0 = tosa.transpose %cst {perms = array<i32: 1, 0>} : (tensor<1x1xf32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-layerwise-constant-fold))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
