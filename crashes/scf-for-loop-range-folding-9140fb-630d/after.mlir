func.func @f(%arg0: i32, %arg1: i32) {
  %0 = arith.muli %arg1, %arg1 : i32
  %1 = arith.muli %arg1, %arg1 : i32
  %2 = arith.muli %arg0, %arg1 : i32
  scf.for %arg2 = %0 to %1 step %2  : i32 {
  }
  return
}
