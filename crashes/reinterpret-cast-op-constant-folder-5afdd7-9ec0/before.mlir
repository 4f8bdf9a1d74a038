func.func @f(%arg0: memref<1xf32>) -> memref<?xf32> {
  %c-1 = arith.constant -1 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%c-1], strides: [1] : memref<1xf32> to memref<?xf32>
  return %reinterpret_cast : memref<?xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
