func.func @f(%arg0: i64, %arg1: i32, %arg2: i1, %arg3: memref<2xi64>, %arg4: i1) {
  cf.cond_br %arg2, ^bb2(%arg3 : memref<2xi64>), ^bb3(%arg0, %arg2 : i64, i1)
^bb1:  // no predecessors
  %0 = memref.get_global @global0 : memref<2xi64>
  cf.br ^bb2(%0 : memref<2xi64>)
^bb2(%1: memref<2xi64>):  // 2 preds: ^bb0, ^bb1
  cf.switch %arg1 : i32, [
    default: ^bb3(%arg0, %arg4 : i64, i1),
    0: ^bb3(%arg0, %arg4 : i64, i1)
  ]
^bb3(%2: i64, %3: i1):  // 3 preds: ^bb0, ^bb2, ^bb2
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
