#map = affine_map<()[s0] -> (s0 * 2)>
func.func @f(%arg0: memref<1x2x?xf32, strided<[?, 4, 1], offset: ?>>) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<1x2x?xf32, strided<[?, 4, 1], offset: ?>> -> memref<f32>, index, index, index, index, index, index, index
  %0 = affine.apply #map()[%sizes#2]
  %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [1, %0], strides: [%strides#0, 1] : memref<f32> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %reinterpret_cast : memref<1x?xf32, strided<[?, ?], offset: ?>>
}
