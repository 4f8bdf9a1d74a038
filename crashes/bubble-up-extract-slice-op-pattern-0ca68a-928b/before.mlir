#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x2x1xindex>) -> tensor<1x1x1xindex> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x2x1xindex>) {
  ^bb0(%out: index):
    %1 = linalg.index 1 : index
    linalg.yield %1 : index
  } -> tensor<1x2x1xindex>
  %extracted_slice = tensor.extract_slice %0[0, 1, 0] [1, 1, 1] [1, 1, 1] : tensor<1x2x1xindex> to tensor<1x1x1xindex>
  return %extracted_slice : tensor<1x1x1xindex>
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
