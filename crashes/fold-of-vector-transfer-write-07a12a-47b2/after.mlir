func.func @f(%arg0: memref<1xi32>, %arg1: vector<[1]xi32>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]} : vector<[1]xi32>, memref<1xi32>
  return
}
