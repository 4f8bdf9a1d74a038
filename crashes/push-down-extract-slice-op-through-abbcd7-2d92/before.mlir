#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<3xi32>) -> tensor<2xi32> {
  %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<3xi32> to tensor<2xi32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xi32>) outs(%extracted_slice : tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32):
    %1 = arith.ceildivsi %out, %out : i32
    linalg.yield %1 : i32
  } -> tensor<2xi32>
  return %0 : tensor<2xi32>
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
