func.func @f(%arg0: i32) {
  cf.br ^bb2
^bb1:  // no predecessors
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg0, %alloc[] : memref<i32>
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
