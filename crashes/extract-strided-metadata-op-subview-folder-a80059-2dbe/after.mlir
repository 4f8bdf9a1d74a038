func.func @f(%arg0: memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>) -> index {
  %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index, index, index
  return %strides#1 : index
}
