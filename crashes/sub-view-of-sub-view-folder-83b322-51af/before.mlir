func.func @f(%arg0: index, %arg1: memref<1xf32>) -> memref<?xf32, strided<[1], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg1[%c0] [%arg0] [1] : memref<1xf32> to memref<?xf32, strided<[1], offset: ?>>
  %subview_0 = memref.subview %subview[0] [%c0] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  return %subview_0 : memref<?xf32, strided<[1], offset: ?>>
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
