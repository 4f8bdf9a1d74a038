#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<i32>) {
  ^bb0(%out: i32):
    %1 = arith.addi %out, %out : i32
    %2 = arith.addi %out, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
