func.func @f() {
  cf.br ^bb3
^bb1:  // no predecessors
  %0 = memref.get_global @global0 : memref<2xi64>
  cf.br ^bb2(%0 : memref<2xi64>)
^bb2(%1: memref<2xi64>):  // pred: ^bb1
  cf.br ^bb3
^bb3:  // 2 preds: ^bb0, ^bb2
  return
}
memref.global "private" @global0 : memref<2xi64> = dense<0>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-memref-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
