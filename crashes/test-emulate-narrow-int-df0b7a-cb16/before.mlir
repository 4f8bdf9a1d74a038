func.func @f(%arg0: memref<i4, strided<[], offset: 2>>) -> i4 {
  %0 = memref.load %arg0[] : memref<i4, strided<[], offset: 2>>
  return %0 : i4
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
