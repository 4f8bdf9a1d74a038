#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %c1 = arith.constant 1 : index
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : tensor<1xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<1xi32>
  %extracted_slice = tensor.extract_slice %0[0] [%c1] [1] : tensor<1xi32> to tensor<?xi32>
  return %extracted_slice : tensor<?xi32>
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
