func.func @f(%arg0: tensor<ui32>) -> tensor<ui32> {
  %0 = tosa.clamp %arg0 {max_val = 4294967295 : ui32, min_val = 0 : ui32} : (tensor<ui32>) -> tensor<ui32>
  return %0 : tensor<ui32>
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
