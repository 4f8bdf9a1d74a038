func.func @f(%arg0: i1) {
  cf.br ^bb3
^bb1:  // no predecessors
  %alloca = memref.alloca() : memref<i32>
  cf.cond_br %arg0, ^bb3, ^bb2(%alloca : memref<i32>)
^bb2(%0: memref<i32>):  // pred: ^bb1
  cf.br ^bb3
^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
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
