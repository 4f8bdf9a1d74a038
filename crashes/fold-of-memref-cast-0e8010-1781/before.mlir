func.func @f(%arg0: memref<1xi32>) -> memref<i32> {
  %cast = memref.cast %arg0 : memref<1xi32> to memref<*xi32>
  %cast_0 = memref.cast %cast : memref<*xi32> to memref<i32>
  return %cast_0 : memref<i32>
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
