func.func @f(%arg0: memref<1x1xindex>, %arg1: index, %arg2: vector<1xi1>, %arg3: vector<1xindex>) {
  %subview = memref.subview %arg0[%arg1, 0] [1, 1] [1, 1] : memref<1x1xindex> to memref<1x1xindex, strided<[1, 1], offset: ?>>
  vector.mask %arg2 { vector.transfer_write %arg3, %subview[%arg1, %arg1], %arg2 {in_bounds = [true]} : vector<1xindex>, memref<1x1xindex, strided<[1, 1], offset: ?>> } : vector<1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
