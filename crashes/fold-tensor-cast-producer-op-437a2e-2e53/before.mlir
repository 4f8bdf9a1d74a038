func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: tensor<1xindex>, %arg3: index) -> tensor<?xindex> {
  %cast = tensor.cast %arg2 : tensor<1xindex> to tensor<?xindex>
  %0 = vector.mask %arg1 { vector.transfer_write %arg0, %cast[%arg3] : vector<1xindex>, tensor<?xindex> } : vector<1xi1> -> tensor<?xindex>
  return %0 : tensor<?xindex>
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
