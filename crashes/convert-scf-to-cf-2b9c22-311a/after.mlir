func.func @f(%arg0: index, %arg1: i32) {
  %0 = arith.index_cast %arg0 : index to i32
  cf.switch %0 : i32, [
    default: ^bb3,
    1: ^bb1,
    0: ^bb2
  ]
^bb1:  // pred: ^bb0
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg1, %alloc[] : memref<i32>
  cf.br ^bb4(%arg1 : i32)
^bb2:  // pred: ^bb0
  cf.br ^bb4(%arg1 : i32)
^bb3:  // pred: ^bb0
  cf.br ^bb4(%arg1 : i32)
^bb4(%1: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
  cf.br ^bb5(%1, %arg1, %arg1 : i32, i32, i32)
^bb5(%2: i32, %3: i32, %4: i32):  // pred: ^bb4
  return
}
