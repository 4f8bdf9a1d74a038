func.func @f(%arg0: tensor<1xi64>) -> tensor<*xi64> {
  %0 = tosa.concat %arg0 {axis = 0 : i32} : (tensor<1xi64>) -> tensor<*xi64>
  return %0 : tensor<*xi64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
