func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  %1 = tosa.reduce_min %0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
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
