func.func @f(%arg0: memref<1xi32>, %arg1: i1, %arg2: memref<i32>) {
  %cast = memref.cast %arg0 : memref<1xi32> to memref<1xi32>
  %0:2 = scf.if %arg1 -> (memref<1xi32>, i1) {
    scf.yield %cast, %arg1 : memref<1xi32>, i1
  } else {
    scf.yield %cast, %arg1 : memref<1xi32>, i1
  }
  %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<1xi32> -> memref<i32>, index, index, index
  bufferization.dealloc (%arg2, %base_buffer : memref<i32>, memref<i32>) if (%arg1, %0#1)
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
