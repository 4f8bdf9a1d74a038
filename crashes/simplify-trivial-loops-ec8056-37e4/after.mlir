func.func @f(%arg0: index, %arg1: index, %arg2: i8) -> index {
  return %arg1 : index
}
