func.func @f(%arg0: index, %arg1: vector<[1]xindex>, %arg2: memref<1xindex>) {
  %0 = vector.create_mask %arg0 : vector<[1]xi1>
  vector.mask %0 { vector.transfer_write %arg1, %arg2[%arg0] {in_bounds = [true]} : vector<[1]xindex>, memref<1xindex> } : vector<[1]xi1>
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
