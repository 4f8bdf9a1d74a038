#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = bufferization.to_buffer %arg0 : tensor<?xi32> to memref<?xi32, strided<[?], offset: ?>>
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<i32>
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%0 : memref<?xi32, strided<[?], offset: ?>>) outs(%alloc : memref<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  }
  %1 = bufferization.to_tensor %alloc : memref<i32> to tensor<i32>
  return %1 : tensor<i32>
}
