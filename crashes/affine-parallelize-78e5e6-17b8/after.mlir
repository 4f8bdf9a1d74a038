func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = affine.parallel (%arg2) = (0) to (2) reduce ("addf") -> (f32) {
    affine.yield %arg1 : f32
  }
  %1 = arith.addf %arg0, %0 : f32
  return %1 : f32
}
