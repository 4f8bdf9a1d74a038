func.func @f(%arg0: tensor<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>, %arg3: index) -> tensor<1xi32> {
  %0 = vector.transfer_write %arg1, %arg0[%arg3] : vector<1xi32>, tensor<1xi32>
  %1 = vector.mask %arg2 { vector.transfer_write %arg1, %0[%arg3] : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
  return %1 : tensor<1xi32>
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
