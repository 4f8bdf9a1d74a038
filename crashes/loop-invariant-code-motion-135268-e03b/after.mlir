func.func @f(%arg0: i32, %arg1: index) {
  %0 = arith.remsi %arg0, %arg0 : i32
  scf.forall (%arg2) in (%arg1) {
  }
  return
}
