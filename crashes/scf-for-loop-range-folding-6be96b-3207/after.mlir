func.func @f(%arg0: index) {
  %c1 = arith.constant 1 : index
  %0 = arith.muli %arg0, %arg0 : index
  %1 = arith.muli %c1, %arg0 : index
  %2 = arith.muli %c1, %arg0 : index
  scf.for %arg1 = %0 to %1 step %2 {
  }
  return
}
