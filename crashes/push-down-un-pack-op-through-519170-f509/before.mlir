#map = affine_map<(d0) -> (d0, d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<i32>) -> tensor<i32> {
  %unpack = linalg.unpack %arg1 inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg0 : tensor<1x1x1x1xi32> -> tensor<1x1xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%unpack : tensor<1x1xi32>) outs(%arg2 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %out : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
