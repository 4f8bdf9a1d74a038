func.func @f(%arg0: tensor<6x5x1xi32>, %arg1: tensor<4x5x1xi32>, %arg2: index) -> tensor<6x5x1xi32> {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg3 = %arg2 to %c1 step %c1 iter_args(%arg4 = %arg0) -> (tensor<6x5x1xi32>) {
    %cst = arith.constant dense<0> : tensor<6x5x1xi32>
    scf.yield %cst : tensor<6x5x1xi32>
  }
  %inserted_slice = tensor.insert_slice %arg1 into %0[0, 0, 0] [4, 5, 1] [1, 1, 1] : tensor<4x5x1xi32> into tensor<6x5x1xi32>
  return %inserted_slice : tensor<6x5x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
