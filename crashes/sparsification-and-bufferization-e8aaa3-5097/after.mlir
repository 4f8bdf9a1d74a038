func.func @f(%arg0: memref<7xf32>, %arg1: vector<[1]xf32>) -> memref<7xf32> {
  %c4 = arith.constant 4 : index
  vector.transfer_write %arg1, %arg0[%c4] {in_bounds = [true]} : vector<[1]xf32>, memref<7xf32>
  return %arg0 : memref<7xf32>
}
