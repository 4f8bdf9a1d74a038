func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = tosa.concat %arg0, %arg0 {axis = 0 : i32} : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %1 = tosa.concat %0, %0 {axis = 0 : i32} : (tensor<*xi32>, tensor<*xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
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
