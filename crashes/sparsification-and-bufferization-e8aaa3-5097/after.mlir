func.func @f(%arg0: memref<1x1x7xf32>, %arg1: index, %arg2: vector<[1]xf32>) -> memref<1x1x7xf32> {
  %c4 = arith.constant 4 : index
  vector.transfer_write %arg2, %arg0[%arg1, %arg1, %c4] {in_bounds = [true]} : vector<[1]xf32>, memref<1x1x7xf32>
  return %arg0 : memref<1x1x7xf32>
}
