func.func @f(%arg0: memref<1x1xf32>) -> memref<1xf32> {
  %subview = memref.subview %arg0[0, 0] [1, 1] [1, 2] : memref<1x1xf32> to memref<1xf32>
  return %subview : memref<1xf32>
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
