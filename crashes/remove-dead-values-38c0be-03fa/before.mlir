func.func @f(%arg0: memref<i32>, %arg1: i1, %arg2: i32) {
  scf.execute_region {
    memref.store %arg2, %arg0[] : memref<i32>
    cf.cond_br %arg1, ^bb1(%arg2 : i32), ^bb2(%arg2 : i32)
  ^bb1(%0: i32):  // pred: ^bb0
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    scf.yield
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
