#map = affine_map<() -> ()>
func.func private @g(f64) -> f64
func.func @f(%arg0: tensor<f64>) {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<f64>) {
  ^bb0(%out: f64):
    %1 = func.call @g(%out) : (f64) -> f64
    linalg.yield %1 : f64
  } -> tensor<f64>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
