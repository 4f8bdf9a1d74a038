#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<1x2x1xi32>, %arg1: index) -> tensor<1x2xi32> {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %arg1 to %arg1 step %c1 iter_args(%arg3 = %arg0) -> (tensor<1x2x1xi32>) {
    scf.yield %arg3 : tensor<1x2x1xi32>
  }
  %extracted_slice = tensor.extract_slice %0[0, 0, 0] [1, 2, 1] [1, %c1, 1] : tensor<1x2x1xi32> to tensor<1x2xi32>
  %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%extracted_slice : tensor<1x2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<1x2xi32>
  return %1 : tensor<1x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
