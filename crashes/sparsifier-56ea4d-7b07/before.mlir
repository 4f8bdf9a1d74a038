#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %cst = arith.constant dense<-0.000000e+00> : tensor<f32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%cst : tensor<f32>) outs(%arg0 : tensor<f32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsifier)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
