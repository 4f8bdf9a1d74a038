func.func @f() -> index {
  %c4611686018427387904 = arith.constant 4611686018427387904 : index
  return %c4611686018427387904 : index
}
