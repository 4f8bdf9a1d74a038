func.func @f(%arg0: index, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>, %arg3: memref<1x1xindex>) {
  vector.mask %arg2 { vector.transfer_write %arg1, %arg3[%arg0, %arg0], %arg2 : vector<1x1xindex>, memref<1x1xindex> } : vector<1x1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
