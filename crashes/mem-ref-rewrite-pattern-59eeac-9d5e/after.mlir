#map = affine_map<()[s0] -> (s0 * 2)>
func.func @f(%arg0: f32, %arg1: vector<1xi1>, %arg2: memref<1x1xf32>, %arg3: index) -> vector<1xf32> {
  %0 = affine.apply #map()[%arg3]
  %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [0], sizes: [1], strides: [1] : memref<1x1xf32> to memref<1xf32, strided<[1]>>
  %1 = vector.transfer_read %reinterpret_cast[%0], %arg0 : memref<1xf32, strided<[1]>>, vector<1xf32>
  return %1 : vector<1xf32>
}
