func.func @f(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: vector<2x2x2xi32>) {
  return
}
