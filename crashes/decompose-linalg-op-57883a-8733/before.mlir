#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f32>, %arg1: f32, %arg2: i32) -> tensor<f32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<f32>) {
  ^bb0(%out: f32):
    %1 = arith.trunci %arg2 : i32 to i1
    %2 = arith.select %1, %out, %arg1 : f32
    linalg.yield %2 : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
