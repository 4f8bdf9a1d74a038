func.func @f(%arg0: memref<2xi32>) -> memref<1xi32> {
  %0 = memref.realloc %arg0 : memref<2xi32> to memref<1xi32>
  return %0 : memref<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
