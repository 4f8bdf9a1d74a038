func.func @f(%arg0: i32) {
  %0 = arith.divui %arg0, %arg0 : i32
  affine.for %arg1 = 0 to 0 {
  }
  return
}
