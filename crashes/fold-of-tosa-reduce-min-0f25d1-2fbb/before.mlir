func.func @f(%arg0: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %cst = arith.constant dense<1.401300e-45> : tensor<1xf32>
  %0 = tosa.reduce_min %cst {axis = 0 : i32} : (tensor<1xf32>) -> tensor<1xf32>
  %1 = tosa.matmul %arg0, %arg0, %0, %0 : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
  return %1 : tensor<1x1x1xf32>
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
