func.func @f(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %0 = bufferization.to_buffer %arg0 : tensor<1xindex> to memref<1xindex, strided<[?], offset: ?>>
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xindex>
  linalg.map outs(%alloc : memref<1xindex>)
    (%init: index) {
      %2 = linalg.index 0 : index
      %3 = index.ceildivs %2, %2
      linalg.yield %3 : index
    }
  %subview = memref.subview %alloc[0] [1] [1] : memref<1xindex> to memref<1xindex, strided<[1]>>
  memref.copy %0, %subview : memref<1xindex, strided<[?], offset: ?>> to memref<1xindex, strided<[1]>>
  %1 = bufferization.to_tensor %alloc : memref<1xindex> to tensor<1xindex>
  return %1 : tensor<1xindex>
}
