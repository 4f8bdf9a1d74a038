func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: i32) {
  affine.for %arg3 = 0 to 1 {
    %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg2) -> (i32) {
      memref.store %arg5, %arg0[] : memref<i32>
      affine.yield %arg1 : i32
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
