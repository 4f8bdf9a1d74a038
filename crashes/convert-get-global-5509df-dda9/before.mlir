func.func @f(%arg0: i1, %arg1: index, %arg2: memref<2xindex>, %arg3: i8, %arg4: memref<2xindex>, %arg5: i1, %arg6: index, %arg7: i1) {
  cf.br ^bb1(%arg1 : index)
^bb1(%0: index):  // pred: ^bb0
  cf.switch %arg3 : i8, [
    default: ^bb6(%arg2 : memref<2xindex>),
    0: ^bb7(%arg1, %arg4, %arg1 : index, memref<2xindex>, index)
  ]
^bb2(%1: index, %2: index):  // no predecessors
  cf.switch %arg3 : i8, [
    default: ^bb3]
^bb3:  // pred: ^bb2
  %3 = memref.get_global @global1 : memref<2xindex>
  cf.cond_br %arg5, ^bb4(%3, %arg6, %3 : memref<2xindex>, index, memref<2xindex>), ^bb6(%3 : memref<2xindex>)
^bb4(%4: memref<2xindex>, %5: index, %6: memref<2xindex>):  // pred: ^bb3
  cf.cond_br %arg5, ^bb7(%arg1, %6, %5 : index, memref<2xindex>, index), ^bb5(%1, %5 : index, index)
^bb5(%7: index, %8: index):  // pred: ^bb4
  cf.cond_br %arg7, ^bb7(%7, %3, %8 : index, memref<2xindex>, index), ^bb6(%3 : memref<2xindex>)
^bb6(%9: memref<2xindex>):  // 3 preds: ^bb1, ^bb3, ^bb5
  %10 = memref.get_global @global0 : memref<2xindex>
  cf.cond_br %arg0, ^bb7(%0, %9, %0 : index, memref<2xindex>, index), ^bb7(%0, %10, %0 : index, memref<2xindex>, index)
^bb7(%11: index, %12: memref<2xindex>, %13: index):  // 5 preds: ^bb1, ^bb4, ^bb5, ^bb6, ^bb6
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
