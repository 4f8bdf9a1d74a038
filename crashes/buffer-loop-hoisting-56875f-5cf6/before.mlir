func.func @f() {
  return
}
func.func private @helper0(%arg0: memref<i32>, %arg1: i1, %arg2: i32, %arg3: memref<i32>, %arg4: i1, %arg5: i1, %arg6: i1) {
  cf.br ^bb1(%arg0 : memref<i32>)
^bb1(%0: memref<i32>):  // pred: ^bb0
  cf.cond_br %arg1, ^bb2(%0, %arg2 : memref<i32>, i32), ^bb2(%arg0, %arg2 : memref<i32>, i32)
^bb2(%1: memref<i32>, %2: i32):  // 2 preds: ^bb1, ^bb1
  cf.br ^bb7
^bb3(%3: i32, %4: i32):  // pred: ^bb5
  cf.cond_br %arg1, ^bb6(%arg3, %3 : memref<i32>, i32), ^bb6(%arg3, %2 : memref<i32>, i32)
^bb4(%5: i32, %6: i32):  // no predecessors
  %alloca = memref.alloca() : memref<i32>
  cf.cond_br %arg4, ^bb7, ^bb5(%6, %6, %alloca : i32, i32, memref<i32>)
^bb5(%7: i32, %8: i32, %9: memref<i32>):  // pred: ^bb4
  cf.cond_br %arg5, ^bb3(%8, %4 : i32, i32), ^bb6(%0, %8 : memref<i32>, i32)
^bb6(%10: memref<i32>, %11: i32):  // 3 preds: ^bb3, ^bb3, ^bb5
  cf.cond_br %arg6, ^bb7, ^bb7
^bb7:  // 4 preds: ^bb2, ^bb4, ^bb6, ^bb6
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
