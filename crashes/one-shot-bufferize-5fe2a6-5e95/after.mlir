memref.global "private" constant @__constant_xi32 : memref<i32> = dense<0> {alignment = 64 : i64}
func.func @f(%arg0: tensor<i32>, %arg1: index) -> tensor<i32> {
  %0 = bufferization.to_buffer %arg0 : tensor<i32> to memref<i32, strided<[], offset: ?>>
  %1 = bufferization.to_buffer %arg0 : tensor<i32> to memref<i32, strided<[], offset: ?>>
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<i32>
  memref.copy %1, %alloc : memref<i32, strided<[], offset: ?>> to memref<i32>
  %2 = scf.for %arg2 = %arg1 to %c1 step %c1 iter_args(%arg3 = %alloc) -> (memref<i32>) {
    %4 = memref.get_global @__constant_xi32 : memref<i32>
    scf.yield %4 : memref<i32>
  }
  %subview = memref.subview %2[] [] [] : memref<i32> to memref<i32, strided<[]>>
  memref.copy %0, %subview : memref<i32, strided<[], offset: ?>> to memref<i32, strided<[]>>
  %3 = bufferization.to_tensor %2 : memref<i32> to tensor<i32>
  return %3 : tensor<i32>
}
