func.func @f(%arg0: memref<1xindex>, %arg1: vector<1xi1>, %arg2: vector<1xindex>, %arg3: vector<1xi1>, %arg4: index) {
  vector.transfer_write %arg2, %arg0[%arg4], %arg3 : vector<1xindex>, memref<1xindex>
  return
}
