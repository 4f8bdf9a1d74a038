#map = affine_map<(d0, d1, d2) -> (d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<1x?x1x1x1xf32>, %arg1: index, %arg2: index, %arg3: tensor<1x1xf32>) -> (tensor<?x?xf32>, tensor<1x1xf32>) {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2], [3, 4]] : tensor<1x?x1x1x1xf32> into tensor<?x1xf32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapsed : tensor<?x1xf32>) outs(%arg3 : tensor<1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1x1xf32>
  %extracted_slice = tensor.extract_slice %collapsed[%arg1, %arg1] [%arg2, %arg2] [1, 1] : tensor<?x1xf32> to tensor<?x?xf32>
  return %extracted_slice, %0 : tensor<?x?xf32>, tensor<1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
