func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) {
  cf.cond_br %arg2, ^bb3(%arg0 : i32), ^bb3(%arg0 : i32)
^bb1:  // no predecessors
  cf.cond_br %arg2, ^bb2(%arg0 : i32), ^bb3(%arg1 : i32)
^bb2(%0: i32):  // pred: ^bb1
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg1, %alloc[] : memref<i32>
  cf.br ^bb3(%arg1 : i32)
^bb3(%1: i32):  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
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
