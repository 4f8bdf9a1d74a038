func.func @f(%arg0: index) -> index {
  %c-24_i8 = arith.constant -24 : i8
  %c232 = arith.constant 232 : index
  %0 = arith.remui %arg0, %c232 : index
  %1 = arith.index_castui %0 : index to i8
  %2 = arith.remsi %1, %c-24_i8 : i8
  %3 = arith.index_castui %2 : i8 to index
  return %3 : index
}
