func.func @f() {
  %true = arith.constant true
  %alloc = memref.alloc() : memref<f32>
  %true_0 = arith.constant true
  %0 = arith.xori %true, %true_0 : i1
  cf.assert %0, "expected that the block does not have ownership"
  memref.dealloc %alloc {bufferization.manual_deallocation} : memref<f32>
  %base_buffer, %offset = memref.extract_strided_metadata %alloc : memref<f32> -> memref<f32>, index
  bufferization.dealloc (%base_buffer : memref<f32>) if (%true)
  return
}
