#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4x2x3xindex>) -> tensor<4x1x3xindex> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<4x2x3xindex>) {
  ^bb0(%out: index):
    %1 = linalg.index 1 : index
    linalg.yield %1 : index
  } -> tensor<4x2x3xindex>
  %extracted_slice = tensor.extract_slice %0[0, 1, 0] [4, 1, 3] [1, 1, 1] : tensor<4x2x3xindex> to tensor<4x1x3xindex>
  return %extracted_slice : tensor<4x1x3xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
