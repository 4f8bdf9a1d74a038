func.func @f() -> memref<i32> {
  %alloc = memref.alloc() : memref<i32>
  return %alloc : memref<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
