func.func @f(%arg0: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  return %c0 : index
}
