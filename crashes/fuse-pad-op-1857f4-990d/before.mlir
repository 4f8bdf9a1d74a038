#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xi32>, %arg1: i32) -> tensor<4xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : tensor<2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<2xi32>
  %padded = tensor.pad %0 low[1] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i32
  } : tensor<2xi32> to tensor<4xi32>
  return %padded : tensor<4xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
