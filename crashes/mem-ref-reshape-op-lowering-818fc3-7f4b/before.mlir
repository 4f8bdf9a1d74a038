func.func @f(%arg0: memref<1xf32>, %arg1: memref<1xindex>) {
  %reshape = memref.reshape %arg0(%arg1) : (memref<1xf32>, memref<1xindex>) -> memref<*xf32>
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
