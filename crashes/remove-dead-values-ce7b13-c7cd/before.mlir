#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<1xf32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<f32>) {
  ^bb0(%out: f32):
    %2 = arith.maximumf %out, %out : f32
    linalg.yield %2 : f32
  } -> tensor<f32>
  %1 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg0) -> (tensor<1xf32>) {
    scf.forall.in_parallel {
    }
  }
  return %1 : tensor<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
