#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<index>) -> tensor<index> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xindex>) outs(%arg1 : tensor<index>) {
  ^bb0(%in: index, %out: index):
    %1 = arith.index_cast %in : index to i32
    %2 = arith.index_cast %1 : i32 to index
    linalg.yield %2 : index
  } -> tensor<index>
  return %0 : tensor<index>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsifier)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
