func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: i32, %arg3: vector<1xi1>, %arg4: vector<1xi32>) -> vector<1xi32> {
  %0 = vector.transfer_write %arg4, %arg0[%arg1] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
  %1 = vector.mask %arg3 { vector.transfer_read %0[%arg1], %arg2 : tensor<1xi32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %1 : vector<1xi32>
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
