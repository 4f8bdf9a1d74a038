func.func @f(%arg0: memref<2x2x1x2xi32>, %arg1: vector<2x1x1xi32>, %arg2: index) {
  %0:2 = affine.delinearize_index %arg2 into (1, 2) : index, index
  vector.store %arg1, %arg0[%arg2, %arg2, %0#0, %0#1] : memref<2x2x1x2xi32>, vector<2x1x1xi32>
  return
}
