#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<1x?xi32>, %arg1: index) -> tensor<1x?xi32> {
  %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, %arg1] [1, 1] : tensor<1x?xi32> to tensor<1x?xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x?xi32>) outs(%extracted_slice : tensor<1x?xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<1x?xi32>
  return %0 : tensor<1x?xi32>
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
