func.func @f(%arg0: index, %arg1: i32) {
  %0 = arith.index_cast %arg0 : index to i32
  cf.switch %0 : i32, [
    default: ^bb2,
    1: ^bb1
  ]
^bb1:  // pred: ^bb0
  %alloc = memref.alloc() : memref<i32>
  cf.br ^bb3(%arg1 : i32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg1 : i32)
^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
  cf.br ^bb4(%1 : i32)
^bb4(%2: i32):  // pred: ^bb3
  return
}
