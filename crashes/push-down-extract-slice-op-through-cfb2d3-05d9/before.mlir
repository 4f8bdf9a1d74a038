#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<?xi32>, %arg1: index) -> tensor<?xi32> {
  %extracted_slice = tensor.extract_slice %arg0[0] [%arg1] [1] : tensor<?xi32> to tensor<?xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<?xi32>) outs(%extracted_slice : tensor<?xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?xi32>
  return %0 : tensor<?xi32>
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
