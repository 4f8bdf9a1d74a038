func.func @f(%arg0: i32, %arg1: memref<1xi32>) -> vector<[1]xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg1[%c0], %arg0 {in_bounds = [true]} : memref<1xi32>, vector<[1]xi32>
  return %0 : vector<[1]xi32>
}
