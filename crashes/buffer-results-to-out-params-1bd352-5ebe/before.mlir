func.func private @g(%arg0: i32, %arg1: i32, %arg2: i1) -> memref<i32> {
  %alloc = memref.alloc() : memref<i32>
  %alloc_0 = memref.alloc() : memref<i32>
  memref.store %arg0, %alloc[] : memref<i32>
  memref.store %arg1, %alloc_0[] : memref<i32>
  cf.cond_br %arg2, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  return %alloc : memref<i32>
^bb2:  // pred: ^bb0
  return %alloc_0 : memref<i32>
}
func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> memref<i32> {
  %0 = call @g(%arg0, %arg1, %arg2) : (i32, i32, i1) -> memref<i32>
  return %0 : memref<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{hoist-static-allocs})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
