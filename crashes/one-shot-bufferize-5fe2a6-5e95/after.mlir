memref.global "private" constant @__constant_6x5x1xi32 : memref<6x5x1xi32> = dense<0> {alignment = 64 : i64}
func.func @f(%arg0: tensor<6x5x1xi32>, %arg1: tensor<4x5x1xi32>, %arg2: index) -> tensor<6x5x1xi32> {
  %0 = bufferization.to_buffer %arg1 : tensor<4x5x1xi32> to memref<4x5x1xi32, strided<[?, ?, ?], offset: ?>>
  %1 = bufferization.to_buffer %arg0 : tensor<6x5x1xi32> to memref<6x5x1xi32, strided<[?, ?, ?], offset: ?>>
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<6x5x1xi32>
  memref.copy %1, %alloc : memref<6x5x1xi32, strided<[?, ?, ?], offset: ?>> to memref<6x5x1xi32>
  %2 = scf.for %arg3 = %arg2 to %c1 step %c1 iter_args(%arg4 = %alloc) -> (memref<6x5x1xi32>) {
    %4 = memref.get_global @__constant_6x5x1xi32 : memref<6x5x1xi32>
    scf.yield %4 : memref<6x5x1xi32>
  }
  %subview = memref.subview %2[0, 0, 0] [4, 5, 1] [1, 1, 1] : memref<6x5x1xi32> to memref<4x5x1xi32, strided<[5, 1, 1]>>
  memref.copy %0, %subview : memref<4x5x1xi32, strided<[?, ?, ?], offset: ?>> to memref<4x5x1xi32, strided<[5, 1, 1]>>
  %3 = bufferization.to_tensor %2 : memref<6x5x1xi32> to tensor<6x5x1xi32>
  return %3 : tensor<6x5x1xi32>
}
