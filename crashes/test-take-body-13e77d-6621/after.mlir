func.func @f(%arg0: index) -> (index, index) {
  return %arg0, %arg0 : index, index
}
func.func private @callee0(index) -> (index, index)
