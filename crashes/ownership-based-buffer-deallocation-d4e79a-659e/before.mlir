func.func private @helper0(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, memref<i32>) {
  %alloc = memref.alloc() : memref<i32>
  return %arg2, %alloc : i32, memref<i32>
}
func.func @f(%arg0: i32) {
  %0:2 = call @helper0(%arg0, %arg0, %arg0) : (i32, i32, i32) -> (i32, memref<i32>)
  cf.br ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg0, %0#1[] : memref<i32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation{private-function-dynamic-ownership=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
