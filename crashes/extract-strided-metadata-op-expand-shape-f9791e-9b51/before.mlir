func.func @f(%arg0: memref<?xi32>, %arg1: index) -> memref<?x1x?xi32> {
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%arg1, %arg1] : memref<?xi32> into memref<?x?xi32>
  %expand_shape_0 = memref.expand_shape %expand_shape [[0], [1, 2]] output_shape [%arg1, 1, %arg1] : memref<?x?xi32> into memref<?x1x?xi32>
  return %expand_shape_0 : memref<?x1x?xi32>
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
