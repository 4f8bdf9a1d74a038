func.func @f(%arg0: tensor<1x?xi32>, %arg1: index) {
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 1] [1, 1] : tensor<1x?xi32> to tensor<1x1xi32>
  %0:2 = scf.for %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg0, %arg4 = %extracted_slice) -> (tensor<1x?xi32>, tensor<1x1xi32>) {
    scf.yield %arg3, %arg4 : tensor<1x?xi32>, tensor<1x1xi32>
  }
  %inserted_slice = tensor.insert_slice %0#1 into %0#0[0, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<1x?xi32>
  %dim = tensor.dim %inserted_slice, %arg1 : tensor<1x?xi32>
  scf.for %arg2 = %arg1 to %dim step %arg1 {
  }
  return
}
