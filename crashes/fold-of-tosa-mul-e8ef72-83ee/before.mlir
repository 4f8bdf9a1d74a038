func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xi8>) -> tensor<f32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<f32>
  %0 = tosa.mul %arg0, %cst, %arg1 : (tensor<f32>, tensor<f32>, tensor<1xi8>) -> tensor<f32>
  return %0 : tensor<f32>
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
