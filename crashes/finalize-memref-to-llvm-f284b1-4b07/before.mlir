func.func @f(%arg0: memref<f32>) {
  %cast = memref.cast %arg0 : memref<f32> to memref<*xf32>
  %cast_0 = memref.cast %cast : memref<*xf32> to memref<1xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
