func.func @f(%arg0: tensor<1x1x1xindex>, %arg1: vector<1xi1>, %arg2: vector<1xindex>, %arg3: index) -> vector<1xindex> {
  %0 = vector.transfer_write %arg2, %arg0[%arg3, %arg3, %arg3] {in_bounds = [true]} : vector<1xindex>, tensor<1x1x1xindex>
  %1 = vector.mask %arg1 { vector.transfer_read %0[%arg3, %arg3, %arg3], %arg3 : tensor<1x1x1xindex>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
  return %1 : vector<1xindex>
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
