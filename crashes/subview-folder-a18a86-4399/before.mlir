func.func @f(%arg0: index, %arg1: memref<1x1x3xi32>) -> memref<1xi32, strided<[3]>> {
  %subview = memref.subview %arg1[0, 0, 0] [1, 1, 1] [1, %arg0, 1] : memref<1x1x3xi32> to memref<1xi32, strided<[3]>>
  return %subview : memref<1xi32, strided<[3]>>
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
