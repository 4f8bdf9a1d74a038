func.func @f(%arg0: memref<i32>) -> memref<i32> {
  %alloc = memref.alloc() {alignment = 32 : i64} : memref<i32>
  memref.copy %arg0, %alloc : memref<i32> to memref<i32>
  return %alloc : memref<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-host=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
