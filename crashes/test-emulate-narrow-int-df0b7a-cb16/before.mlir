func.func @f(%arg0: memref<i4, strided<[], offset: 1>>, %arg1: memref<i4, strided<[], offset: 2>>) {
  %0 = memref.load %arg1[] : memref<i4, strided<[], offset: 2>>
  memref.store %0, %arg0[] : memref<i4, strided<[], offset: 1>>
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
