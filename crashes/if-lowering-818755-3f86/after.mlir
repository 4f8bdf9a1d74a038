func.func @f(%arg0: index, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
  cf.cond_br %arg1, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb3(%arg3 : i32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg2 : i32)
^bb3(%0: i32):  // 2 preds: ^bb1, ^bb2
  cf.br ^bb4
^bb4:  // pred: ^bb3
  %1 = arith.index_cast %arg0 : index to i32
  cf.switch %1 : i32, [
    default: ^bb6,
    0: ^bb5
  ]
^bb5:  // pred: ^bb4
  cf.br ^bb7(%0 : i32)
^bb6:  // pred: ^bb4
  cf.br ^bb7(%arg3 : i32)
^bb7(%2: i32):  // 2 preds: ^bb5, ^bb6
  return %2 : i32
}
