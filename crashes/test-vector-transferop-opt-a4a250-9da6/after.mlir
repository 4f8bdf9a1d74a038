func.func @f(%arg0: i32, %arg1: vector<1xi1>, %arg2: vector<1xi32>, %arg3: memref<1xi32>, %arg4: index) -> vector<1xi32> {
  vector.transfer_write %arg2, %arg3[%arg4] {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
  %0 = vector.mask %arg1 { vector.yield %arg2 : vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}
