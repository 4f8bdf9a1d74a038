func.func @f(%arg0: tensor<7xf32>, %arg1: vector<[1]xf32>) -> tensor<7xf32> {
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %arg1, %arg0[%c4] : vector<[1]xf32>, tensor<7xf32>
  return %0 : tensor<7xf32>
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
