func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.for %arg1 = %c1 to %c2 step %c1 iter_args(%arg2 = %c1) -> (index) {
    scf.yield %arg0 : index
  }
  %1 = scf.for %arg1 = %c2 to %arg0 step %c1 iter_args(%arg2 = %0) -> (index) {
    scf.yield %arg0 : index
  }
  return %1 : index
}
