func.func @f(%arg0: index, %arg1: memref<?xf32>) -> memref<?x?xf32> {
  %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%arg0, %arg0] : memref<?xf32> into memref<?x?xf32>
  return %expand_shape : memref<?x?xf32>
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
