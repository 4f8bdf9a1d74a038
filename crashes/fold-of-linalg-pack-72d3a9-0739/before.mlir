func.func @f(%arg0: f32, %arg1: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %pack = linalg.pack %cst padding_value(%arg0 : f32) inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<1xf32> -> tensor<1x4xf32>
  return %pack : tensor<1x4xf32>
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
