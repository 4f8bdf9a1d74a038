func.func @f(%arg0: index, %arg1: memref<2xi32>) -> index {
  %dim = memref.dim %arg1, %arg0 : memref<2xi32>
  return %dim : index
}
