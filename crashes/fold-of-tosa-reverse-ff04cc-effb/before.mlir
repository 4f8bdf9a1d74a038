func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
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
