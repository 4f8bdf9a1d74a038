func.func @f(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: index, %arg3: vector<1xi1>) {
  vector.mask %arg3 { vector.transfer_write %arg1, %arg0[%arg2] : vector<1xi32>, memref<1xi32> } : vector<1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
