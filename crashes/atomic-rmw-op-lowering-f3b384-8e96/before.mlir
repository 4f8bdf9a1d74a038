func.func @f(%arg0: memref<i4>, %arg1: i4) {
  %0 = memref.atomic_rmw addi %arg1, %arg0[] : (i4, memref<i4>) -> i4
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
