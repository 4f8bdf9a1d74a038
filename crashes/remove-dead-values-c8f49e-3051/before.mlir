#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<1xf32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<f32>) {
  ^bb0(%out: f32):
    %cst = arith.constant 1.000000e+00 : f16
    %2 = arith.extf %cst : f16 to f32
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
