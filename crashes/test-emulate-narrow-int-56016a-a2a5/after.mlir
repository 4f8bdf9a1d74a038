#map = affine_map<()[s0] -> (s0 floordiv 4)>
func.func @f(%arg0: index, %arg1: memref<?xi8>) {
  %0 = affine.max #map()[%arg0]
  %alloc = memref.alloc(%0) : memref<?xi8>
  memref.copy %arg1, %alloc : memref<?xi8> to memref<?xi8>
  return
}
