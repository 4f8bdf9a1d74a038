func.func @f() {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  return
}
func.func private @helper2(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: memref<i32>, %arg4: i1, %arg5: i1, %arg6: memref<i32>) {
  cf.cond_br %arg2, ^bb3(%arg1 : i32), ^bb2(%arg0, %arg1 : i32, i32)
^bb1(%0: i32):  // no predecessors
  cf.cond_br %arg2, ^bb3(%0 : i32), ^bb4(%arg3, %arg0, %arg2 : memref<i32>, i32, i1)
^bb2(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb2
  cf.cond_br %arg4, ^bb2(%1, %2 : i32, i32), ^bb3(%2 : i32)
^bb3(%3: i32):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
  cf.cond_br %arg5, ^bb3(%3 : i32), ^bb4(%arg6, %3, %arg5 : memref<i32>, i32, i1)
^bb4(%4: memref<i32>, %5: i32, %6: i1):  // 2 preds: ^bb1, ^bb3
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
