func.func @f() -> i32 {
  %0 = memref.alloca_scope  -> (memref<i32>) {
    %alloc = memref.alloc() : memref<i32>
    memref.alloca_scope.return %alloc : memref<i32>
  }
  %1 = memref.load %0[] : memref<i32>
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(promote-buffers-to-stack))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
