#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<i32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<i32>
  %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%0, %0 : tensor<i32>, tensor<i32>) outs(%0 : tensor<i32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %out : i32
  } -> tensor<i32>
  return %1 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
