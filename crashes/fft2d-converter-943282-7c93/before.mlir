func.func @f(%arg0: tensor<1x1x1xf32>) -> tensor<?x1x1xf32> {
  %output_real, %output_imag = tosa.fft2d %arg0, %arg0 {inverse = false} : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<?x1x1xf32>, tensor<?x?x?xf32>)
  return %output_real : tensor<?x1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
