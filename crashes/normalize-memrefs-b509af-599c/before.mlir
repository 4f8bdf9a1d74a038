func.func @f(%arg0: index, %arg1: memref<1x2xi32, strided<[6, 1]>>) -> index {
  %dim = memref.dim %arg1, %arg0 : memref<1x2xi32, strided<[6, 1]>>
  return %dim : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
