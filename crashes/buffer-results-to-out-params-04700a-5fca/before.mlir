func.func private @g(%arg0: memref<i32>) -> memref<i32> {
  return %arg0 : memref<i32>
}
func.func @f(%arg0: memref<i32>, %arg1: i32) {
  %0 = call @g(%arg0) : (memref<i32>) -> memref<i32>
  memref.store %arg1, %0[] : memref<i32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
