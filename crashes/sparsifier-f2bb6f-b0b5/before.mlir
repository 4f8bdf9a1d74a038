#map = affine_map<() -> ()>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<i32>) -> tensor<2xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<i32>) {
  ^bb0(%out: i32):
    %2 = arith.addi %out, %out : i32
    linalg.yield %2 : i32
  } -> tensor<i32>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel"]} ins(%0 : tensor<i32>) outs(%arg0 : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-fuse-elementwise-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
