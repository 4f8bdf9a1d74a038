func.func @f() -> index {
  %c-1 = arith.constant -1 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %arg0 = %c1 to %c3 step %c1 iter_args(%arg1 = %c3) -> (index) {
    scf.yield %c-1 : index
  }
  return %0 : index
}
