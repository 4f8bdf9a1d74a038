func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>) -> index {
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview : memref<1x2xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
  return %strides#0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
