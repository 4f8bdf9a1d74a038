func.func @f(%arg0: memref<8x1xindex>, %arg1: index, %arg2: vector<2x2x1xindex>, %arg3: vector<2x2x1xi1>) {
  %0 = affine.linearize_index [%arg1, %arg1, %arg1] by (2, 2, 2) : index
  vector.maskedstore %arg0[%0, %arg1], %arg3, %arg2 : memref<8x1xindex>, vector<2x2x1xi1>, vector<2x2x1xindex>
  return
}
