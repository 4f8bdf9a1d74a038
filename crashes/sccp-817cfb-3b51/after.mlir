func.func @f() -> index {
  %idx4611686018427387904 = index.constant 4611686018427387904
  %c2 = arith.constant 2 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  return %idx4611686018427387904 : index
}
