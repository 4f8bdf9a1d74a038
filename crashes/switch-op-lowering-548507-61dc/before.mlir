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
func.func private @helper3(%arg0: memref<i32>) {
  cf.br ^bb2(%arg0 : memref<i32>)
^bb1:  // no predecessors
  cf.br ^bb2(%arg0 : memref<i32>)
^bb2(%0: memref<i32>):  // 2 preds: ^bb0, ^bb1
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
