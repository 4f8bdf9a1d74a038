func.func @f(%arg0: i32, %arg1: tensor<?xi32>) -> tensor<2xi32> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
  %concat = tensor.concat dim(0) %0, %0 : (tensor<?xi32>, tensor<?xi32>) -> tensor<2xi32>
  return %concat : tensor<2xi32>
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
