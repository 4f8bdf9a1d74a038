func.func @f(%arg0: i32, %arg1: memref<2xi32>) {
  %0 = vector.broadcast %arg0 : i32 to vector<4xi32>
  affine.for %arg2 = 0 to 1 step 4 {
    vector.transfer_write %0, %arg1[%arg2] : vector<4xi32>, memref<2xi32>
  }
  return
}
