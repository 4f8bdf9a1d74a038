#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: index, %arg2: tensor<f32>) -> tensor<1xf32> {
  %0 = scf.forall (%arg3) in (%arg1) shared_outs(%arg4 = %arg0) -> (tensor<1xf32>) {
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg2 : tensor<f32>) {
    ^bb0(%out: f32):
      %3 = arith.maximumf %out, %out : f32
      linalg.yield %3 : f32
    } -> tensor<f32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %arg4[%arg3] [1] [1] : tensor<f32> into tensor<1xf32>
    }
  }
  %1 = scf.forall (%arg3) in (0) shared_outs(%arg4 = %0) -> (tensor<1xf32>) {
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
