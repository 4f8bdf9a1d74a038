#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi32>) outs(%arg0 : tensor<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %2 = arith.addi %out, %in : i32
    linalg.yield %2 : i32
  } -> tensor<1xi32>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<1xi32>) outs(%arg1 : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2xi32>
  return %1 : tensor<2xi32>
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
