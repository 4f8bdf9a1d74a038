func.func @f(%arg0: memref<1x1xf32>) -> memref<1xf32, strided<[3]>> {
  %subview = memref.subview %arg0[0, 0] [1, 1] [1, 3] : memref<1x1xf32> to memref<1xf32, strided<[3]>>
  return %subview : memref<1xf32, strided<[3]>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-strided-metadata-range-analysis)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
