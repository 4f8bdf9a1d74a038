func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<f32>
  linalg.map outs(%alloc : memref<f32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  %0 = bufferization.to_tensor %alloc : memref<f32> to tensor<f32>
  return %0 : tensor<f32>
}
