func.func @f(%arg0: memref<index>, %arg1: i1, %arg2: i1, %arg3: index, %arg4: index) {
  %0 = scf.execute_region -> index {
    memref.store %arg3, %arg0[] : memref<index>
    cf.cond_br %arg1, ^bb1, ^bb2(%arg2, %arg3 : i1, index)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1, %arg4 : i1, index)
  ^bb2(%1: i1, %2: index):  // 2 preds: ^bb0, ^bb1
    scf.yield %2 : index
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
