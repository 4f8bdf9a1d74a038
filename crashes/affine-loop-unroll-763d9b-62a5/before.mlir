func.func @f(%arg0: index, %arg1: memref<i32>, %arg2: i32) {
  affine.for %arg3 = 0 to 0 {
    %0 = affine.for %arg4 = 0 to %arg0 iter_args(%arg5 = %arg0) -> (index) {
      affine.store %arg2, %arg1[] : memref<i32>
      affine.yield %arg5 : index
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
