func.func @f(%arg0: index, %arg1: memref<1x2x4xi32>) {
  %0 = ub.poison : vector<2x1xi32>
  %1 = affine.linearize_index [%arg0, %arg0] by (2, 2) : index
  vector.store %0, %arg1[%arg0, %arg0, %1] : memref<1x2x4xi32>, vector<2x1xi32>
  return
}
