func.func @f(%arg0: tensor<i32>) -> tensor<*xi32> {
  %0 = tosa.abs %arg0 : (tensor<i32>) -> tensor<i32>
  %1 = tosa.abs %0 : (tensor<i32>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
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
