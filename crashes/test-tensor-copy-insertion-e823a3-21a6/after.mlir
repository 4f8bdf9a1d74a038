func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = bufferization.alloc_tensor() : tensor<f32>
  %mapped = linalg.map outs(%0 : tensor<f32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  return %mapped : tensor<f32>
}
