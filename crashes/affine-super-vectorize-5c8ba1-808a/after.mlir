func.func @f(%arg0: memref<4xi32>, %arg1: i32) {
  %0 = vector.broadcast %arg1 : i32 to vector<2xi32>
  affine.for %arg2 = 0 to 3 step 4 {
    vector.transfer_write %0, %arg0[%arg2] : vector<2xi32>, memref<4xi32>
  }
  return
}
