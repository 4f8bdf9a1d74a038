func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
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
