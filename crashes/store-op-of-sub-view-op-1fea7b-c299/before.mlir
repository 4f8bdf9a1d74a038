func.func @f(%arg0: index, %arg1: vector<2x1xi32>, %arg2: memref<3x2xi32>) {
  %subview = memref.subview %arg2[0, 0] [2, 2] [2, 1] : memref<3x2xi32> to memref<2x2xi32, strided<[4, 1]>>
  vector.store %arg1, %subview[%arg0, %arg0] : memref<2x2xi32, strided<[4, 1]>>, vector<2x1xi32>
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
