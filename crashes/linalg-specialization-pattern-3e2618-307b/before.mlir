#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<1x1xi8>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg1 : tensor<1x1xi32>) {
  ^bb0(%in: i8, %in_0: i8, %out: i32):
    %1 = arith.muli %in, %in_0 : i8
    %2 = arith.extsi %1 : i8 to i32
    %3 = arith.addi %2, %out : i32
    linalg.yield %3 : i32
  } -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
