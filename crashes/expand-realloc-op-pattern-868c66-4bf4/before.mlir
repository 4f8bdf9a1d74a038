func.func @f(%arg0: i32, %arg1: index, %arg2: memref<2xi32>) {
  %0 = memref.realloc %arg2 : memref<2xi32> to memref<1xi32>
  memref.store %arg0, %0[%arg1] {alignment = 1 : i64} : memref<1xi32>
  return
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
