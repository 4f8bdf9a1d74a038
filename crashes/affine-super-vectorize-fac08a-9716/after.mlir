func.func @f(%arg0: memref<2xindex>, %arg1: index) {
  %0 = vector.broadcast %arg1 : index to vector<2xindex>
  affine.for %arg2 = 0 to 1 step 2 {
    vector.transfer_write %0, %arg0[%arg2] : vector<2xindex>, memref<2xindex>
  }
  return
}
