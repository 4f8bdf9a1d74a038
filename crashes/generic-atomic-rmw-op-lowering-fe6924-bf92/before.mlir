func.func @f(%arg0: memref<i4, strided<[], offset: ?>>) {
  %0 = memref.generic_atomic_rmw %arg0[] : memref<i4, strided<[], offset: ?>> {
  ^bb0(%arg1: i4):
    memref.atomic_yield %arg1 : i4
  }
  return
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
