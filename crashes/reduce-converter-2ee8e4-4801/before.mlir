func.func @f(%arg0: tensor<1x?xf32>) {
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<1x1xf32>
  return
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
