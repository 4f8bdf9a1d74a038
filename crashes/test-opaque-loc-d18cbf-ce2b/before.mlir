func.func @f(%arg0: tensor<2xf16>, %arg1: tensor<i1>) -> tensor<2xf16> {
  %0 = tosa.cond_if %arg1 (%arg2 = %arg0, %arg3 = %arg0) : tensor<i1> (tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16> {
  ^bb0(%arg2: tensor<2xf16>, %arg3: tensor<2xf16>):
    tosa.yield %arg3 : tensor<2xf16>
  } else {
  ^bb0(%arg2: tensor<2xf16>, %arg3: tensor<2xf16>):
    %1 = tosa.variable_read @v3 : tensor<2xf16>
    tosa.variable_write @v3, %arg2 : tensor<2xf16>
    tosa.yield %1 : tensor<2xf16>
  }
  return %0 : tensor<2xf16>
}
tosa.variable @v3 = dense<0.000000e+00> : tensor<2xf16>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-opaque-loc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
