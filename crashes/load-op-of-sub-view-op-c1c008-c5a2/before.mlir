func.func @f(%arg0: memref<4x3x4xi32>, %arg1: index) -> vector<2x1xi32> {
  %subview = memref.subview %arg0[0, 0, 0] [4, 1, 4] [1, 1, 1] : memref<4x3x4xi32> to memref<4x4xi32, strided<[12, 1]>>
  %0 = vector.load %subview[%arg1, %arg1] : memref<4x4xi32, strided<[12, 1]>>, vector<2x1xi32>
  return %0 : vector<2x1xi32>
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
