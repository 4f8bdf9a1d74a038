func.func @f(%arg0: memref<2x2xf32>, %arg1: index, %arg2: vector<f32>) -> index {
  %c0 = arith.constant 0 : index
  return %c0 : index
}
