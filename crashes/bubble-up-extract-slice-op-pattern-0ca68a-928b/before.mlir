#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xindex>) -> tensor<1xindex> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : tensor<2xindex>) {
  ^bb0(%out: index):
    %1 = linalg.index 0 : index
    linalg.yield %1 : index
  } -> tensor<2xindex>
  %extracted_slice = tensor.extract_slice %0[1] [1] [1] : tensor<2xindex> to tensor<1xindex>
  return %extracted_slice : tensor<1xindex>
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
