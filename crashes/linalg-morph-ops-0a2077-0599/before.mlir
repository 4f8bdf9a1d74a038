#map = affine_map<() -> ()>
func.func @f(%arg0: i32, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg0 : i32) outs(%arg1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-morph-ops{generic-to-named=true named-to-generic=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
