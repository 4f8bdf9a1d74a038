func.func @f(%arg0: memref<index>, %arg1: index) {
  affine.for %arg2 = 0 to 1 {
    %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1) -> (index) {
      %1 = arith.addi %arg1, %arg4 : index
      affine.store %1, %arg0[] : memref<index>
      affine.yield %1 : index
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
