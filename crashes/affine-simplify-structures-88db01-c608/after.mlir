func.func @f(%arg0: index, %arg1: index) -> index {
  return %arg1 : index
}
