func.func @f(%arg0: i32) {
  cf.switch %arg0 : i32, [
    default: ^bb1,
    1: ^bb2
  ]
^bb1:  // pred: ^bb0
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}
func.func private @helper3(%arg0: i1, %arg1: i1, %arg2: memref<i1>, %arg3: memref<i1>) {
  cf.cond_br %arg0, ^bb2(%arg0, %arg0 : i1, i1), ^bb3(%arg0 : i1)
^bb1:  // no predecessors
  cf.br ^bb4(%arg2, %arg1 : memref<i1>, i1)
^bb2(%0: i1, %1: i1):  // pred: ^bb0
  cf.br ^bb3(%arg0 : i1)
^bb3(%2: i1):  // 2 preds: ^bb0, ^bb2
  cf.cond_br %2, ^bb4(%arg3, %arg0 : memref<i1>, i1), ^bb5
^bb4(%3: memref<i1>, %4: i1):  // 2 preds: ^bb1, ^bb3
  cf.br ^bb5
^bb5:  // 2 preds: ^bb3, ^bb4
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
