func.func @f() {
  %alloc = memref.alloc() : memref<f32>
  memref.dealloc %alloc {bufferization.manual_deallocation} : memref<f32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
