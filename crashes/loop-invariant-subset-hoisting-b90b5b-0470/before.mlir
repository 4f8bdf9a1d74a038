func.func @f(%arg0: tensor<1x?xi32>, %arg1: index) {
  %0 = scf.for %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg0) -> (tensor<1x?xi32>) {
    %extracted_slice = tensor.extract_slice %arg3[0, 0] [1, 1] [1, 1] : tensor<1x?xi32> to tensor<1x1xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg3[0, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x?xi32>
    scf.yield %inserted_slice : tensor<1x?xi32>
  }
  %dim = tensor.dim %0, %arg1 : tensor<1x?xi32>
  scf.for %arg2 = %arg1 to %dim step %arg1 {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
