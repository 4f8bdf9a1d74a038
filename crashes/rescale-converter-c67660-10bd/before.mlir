func.func @f(%arg0: tensor<1xi16>, %arg1: tensor<1xi8>) -> tensor<*xi16> {
  %0 = tosa.rescale %arg0, %arg0, %arg1, %arg0, %arg0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<*xi16>
  return %0 : tensor<*xi16>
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
