func.func @f(%arg0: i32, %arg1: index) -> i32 {
  %c1 = arith.constant 1 : index
  cf.br ^bb1(%c1 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
  %1 = arith.cmpi ne, %0, %c1 : index
  cf.cond_br %1, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  cf.br ^bb1(%arg1 : index)
^bb3:  // pred: ^bb1
  %2 = arith.subi %arg0, %arg0 : i32
  return %2 : i32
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
