func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: vector<1xi32>, %arg3: vector<1xi1>) -> tensor<1xi32> {
  %0 = vector.mask %arg3 { vector.transfer_write %arg2, %arg0[%arg1] : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
