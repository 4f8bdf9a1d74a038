func.func @f(%arg0: tensor<1xindex>, %arg1: vector<1xi1>, %arg2: vector<1xi1>) -> tensor<1xindex> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %c0, %arg2 : tensor<1xindex>, vector<1xindex>
  %1 = vector.transfer_write %0, %arg0[%c0], %arg1 : vector<1xindex>, tensor<1xindex>
  return %1 : tensor<1xindex>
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
