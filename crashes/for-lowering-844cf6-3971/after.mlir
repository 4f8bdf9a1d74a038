func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: index, %arg3: index) {
  %c2 = arith.constant 2 : index
  cf.br ^bb1(%arg3 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
  %1 = arith.cmpi slt, %0, %c2 : index
  cf.cond_br %1, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  %2 = arith.addi %0, %c2 : index
  cf.br ^bb1(%2 : index)
^bb3:  // pred: ^bb1
  %3 = arith.index_cast %arg2 : index to i32
  cf.switch %3 : i32, [
    default: ^bb5,
    0: ^bb4
  ]
^bb4:  // pred: ^bb3
  cf.br ^bb6
^bb5:  // pred: ^bb3
  memref.store %arg1, %arg0[] : memref<i32>
  cf.br ^bb6
^bb6:  // 2 preds: ^bb4, ^bb5
  return
}
