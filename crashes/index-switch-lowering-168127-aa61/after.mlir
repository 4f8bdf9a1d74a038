func.func @f(%arg0: index, %arg1: i32, %arg2: f32) -> f32 {
  %0 = arith.index_cast %arg0 : index to i32
  cf.switch %0 : i32, [
    default: ^bb2,
    0: ^bb1
  ]
^bb1:  // pred: ^bb0
  %1 = arith.ceildivsi %arg1, %arg1 : i32
  cf.br ^bb3(%arg2 : f32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg2 : f32)
^bb3(%2: f32):  // 2 preds: ^bb1, ^bb2
  return %2 : f32
}
