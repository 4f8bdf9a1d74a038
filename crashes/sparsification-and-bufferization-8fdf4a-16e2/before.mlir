func.func @f(%arg0: index, %arg1: index, %arg2: tensor<1xi32>, %arg3: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %0 = scf.for %arg4 = %c0 to %arg0 step %arg1 iter_args(%arg5 = %arg3) -> (tensor<2xi32>) {
    %extracted = tensor.extract %arg3[%arg1] : tensor<2xi32>
    %inserted = tensor.insert %extracted into %arg2[%arg1] : tensor<1xi32>
    %inserted_slice = tensor.insert_slice %inserted into %arg5[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
    scf.yield %inserted_slice : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
