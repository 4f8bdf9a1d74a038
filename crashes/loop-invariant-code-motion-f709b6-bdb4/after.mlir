func.func @f(%arg0: index, %arg1: i32, %arg2: index) {
  %0 = arith.remui %arg1, %arg1 : i32
  scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg2) {
    scf.reduce 
  }
  return
}
