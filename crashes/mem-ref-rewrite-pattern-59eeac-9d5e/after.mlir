#map = affine_map<()[s0] -> (s0 * 5)>
func.func @f(%arg0: f32, %arg1: vector<1xi1>, %arg2: memref<1x1xf32, strided<[4, 1]>>, %arg3: index) {
  %0 = affine.apply #map()[%arg3]
  %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [0], sizes: [4], strides: [1] : memref<1x1xf32, strided<[4, 1]>> to memref<4xf32, strided<[1]>>
  %1 = vector.transfer_read %reinterpret_cast[%0], %arg0 : memref<4xf32, strided<[1]>>, vector<1xf32>
  affine.vector_store %1, %arg2[0, 0] : memref<1x1xf32, strided<[4, 1]>>, vector<1xf32>
  return
}
