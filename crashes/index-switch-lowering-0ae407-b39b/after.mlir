func.func @f(%arg0: index, %arg1: i32, %arg2: memref<1xi32>) -> i32 {
  %0 = arith.index_cast %arg0 : index to i32
  cf.switch %0 : i32, [
    default: ^bb2,
    0: ^bb1
  ]
^bb1:  // pred: ^bb0
  memref.store %arg1, %arg2[%arg0] : memref<1xi32>
  cf.br ^bb3(%arg1 : i32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg1 : i32)
^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
  return %1 : i32
}
