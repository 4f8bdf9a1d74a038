func.func @f(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: index) {
  %0 = vector.extract %arg1[0] : i32 from vector<1xi32>
  memref.store %0, %arg0[%arg2] : memref<1xi32>
  return
}
