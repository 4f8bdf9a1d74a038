func.func @f(%arg0: memref<2x2xf32>, %arg1: index, %arg2: vector<f32>) -> index {
  %c1 = arith.constant 1 : index
  scf.for %arg3 = %c1 to %arg1 step %c1 {
    vector.transfer_write %arg2, %arg0[%arg3, %c1] : vector<f32>, memref<2x2xf32>
  }
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<2x2xf32> -> memref<f32>, index, index, index, index, index
  return %offset : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
