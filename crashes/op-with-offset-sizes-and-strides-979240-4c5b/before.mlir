func.func @f(%arg0: i32, %arg1: memref<5x1xi32>, %arg2: index) {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg1[4, 0] [1, 1] [%c1, 1] : memref<5x1xi32> to memref<1xi32, strided<[?], offset: 4>>
  memref.store %arg0, %subview[%arg2] : memref<1xi32, strided<[?], offset: 4>>
  return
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
