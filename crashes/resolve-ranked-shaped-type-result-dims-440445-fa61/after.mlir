func.func @f(%arg0: memref<1xf32>, %arg1: vector<[1]xf32>) {
  %0 = ub.poison : vector<1xf32>
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg1, %arg0[%c0] {in_bounds = [true]} : vector<[1]xf32>, memref<1xf32>
  vector.transfer_write %0, %arg0[%c0] {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
  return
}
