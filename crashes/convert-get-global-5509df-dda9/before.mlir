func.func @f(%arg0: i1, %arg1: memref<2xindex>) {
  cf.br ^bb2(%arg1 : memref<2xindex>)
^bb1:  // no predecessors
  %0 = memref.get_global @global1 : memref<2xindex>
  cf.br ^bb2(%0 : memref<2xindex>)
^bb2(%1: memref<2xindex>):  // 2 preds: ^bb0, ^bb1
  %2 = memref.get_global @global0 : memref<2xindex>
  cf.cond_br %arg0, ^bb3(%1 : memref<2xindex>), ^bb3(%2 : memref<2xindex>)
^bb3(%3: memref<2xindex>):  // 2 preds: ^bb2, ^bb2
  return
}
memref.global "private" @global0 : memref<2xindex> = dense<1>
memref.global "private" @global1 : memref<2xindex> = dense<0>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-memref-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
