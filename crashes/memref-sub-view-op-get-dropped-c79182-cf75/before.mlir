func.func @f(%arg0: index, %arg1: memref<2x1xi32>, %arg2: i32) {
  %subview = memref.subview %arg1[1, 0] [1, 1] [%arg0, 1] : memref<2x1xi32> to memref<1xi32, strided<[?], offset: 1>>
  memref.store %arg2, %subview[%arg0] : memref<1xi32, strided<[?], offset: 1>>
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
