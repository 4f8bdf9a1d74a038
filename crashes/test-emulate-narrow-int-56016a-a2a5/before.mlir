func.func @f(%arg0: index, %arg1: memref<?xi2>) {
  %alloc = memref.alloc(%arg0) : memref<?xi2>
  memref.copy %arg1, %alloc : memref<?xi2> to memref<?xi2>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
