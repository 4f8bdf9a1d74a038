func.func @f(%arg0: i32, %arg1: tensor<?x?x1xi32>, %arg2: index) -> tensor<?x?x1xi32> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %transposed = linalg.transpose ins(%arg1 : tensor<?x?x1xi32>) outs(%arg1 : tensor<?x?x1xi32>) permutation = [1, 0, 2] 
  %0 = tensor.empty(%c1, %arg2) : tensor<?x1x2x?x1xi32>
  %collapsed = tensor.collapse_shape %0 [[0, 1, 2], [3], [4]] : tensor<?x1x2x?x1xi32> into tensor<?x?x1xi32>
  %transposed_1 = linalg.transpose ins(%transposed : tensor<?x?x1xi32>) outs(%collapsed : tensor<?x?x1xi32>) permutation = [1, 0, 2] 
  %inserted = tensor.insert %arg0 into %transposed_1[%c0_0, %c1, %c0_0] : tensor<?x?x1xi32>
  return %inserted : tensor<?x?x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
