#map = affine_map<() -> ()>
func.func @f(%arg0: i1, %arg1: tensor<i1>) -> tensor<i1> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<i1>) {
  ^bb0(%out: i1):
    %1 = arith.sitofp %arg0 : i1 to f32
    %2 = arith.sitofp %out : i1 to f32
    %3 = arith.cmpf oeq, %1, %2 : f32
    linalg.yield %3 : i1
  } -> tensor<i1>
  return %0 : tensor<i1>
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
