func.func @f(%arg0: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>) -> memref<1x2xi32, strided<[?, ?], offset: ?>> {
  %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index, index, index
  %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [1, 2], strides: [%strides#1, %strides#2] : memref<i32> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  return %reinterpret_cast : memref<1x2xi32, strided<[?, ?], offset: ?>>
}
