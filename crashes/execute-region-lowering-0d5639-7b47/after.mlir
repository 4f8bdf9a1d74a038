func.func @f(%arg0: index, %arg1: i32) -> index {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg1 : i32)
^bb2(%0: i32):  // pred: ^bb1
  %1 = arith.index_cast %arg0 : index to i32
  cf.switch %1 : i32, [
    default: ^bb4,
    0: ^bb3
  ]
^bb3:  // pred: ^bb2
  %2 = arith.ceildivui %0, %arg1 : i32
  cf.br ^bb5(%arg0 : index)
^bb4:  // pred: ^bb2
  cf.br ^bb5(%arg0 : index)
^bb5(%3: index):  // 2 preds: ^bb3, ^bb4
  return %3 : index
}
