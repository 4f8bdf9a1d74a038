func.func @f(%arg0: memref<1xi32>, %arg1: index) -> index {
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [2] : memref<1xi32> to memref<2xi32, strided<[2]>>
  %dim = memref.dim %reinterpret_cast, %arg1 : memref<2xi32, strided<[2]>>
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
