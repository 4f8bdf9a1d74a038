func.func @f(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
  linalg.map outs(%alloc : memref<2xf32>)
    (%init: f32) {
      %1 = arith.fptosi %init : f32 to i32
      %2 = arith.cmpi eq, %1, %1 : i32
      %3 = arith.select %2, %init, %init : f32
      linalg.yield %3 : f32
    }
  %0 = bufferization.to_tensor %alloc : memref<2xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}
