func.func @f(%arg0: memref<?xi32>, %arg1: index) -> index {
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%arg1, %arg1] : memref<?xi32> into memref<?x?xi32>
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %expand_shape : memref<?x?xi32> -> memref<i32>, index, index, index, index, index
  return %sizes#0 : index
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
