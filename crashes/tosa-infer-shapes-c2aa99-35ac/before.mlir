func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) {
  %0 = tosa.add %arg0, %arg0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %1 = tosa.sub %0, %arg1 : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
