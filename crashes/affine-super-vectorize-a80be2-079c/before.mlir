func.func @f(%arg0: memref<i32>, %arg1: i32) {
  affine.for %arg2 = 0 to 0 {
    %0 = affine.for %arg3 = 0 to 0 iter_args(%arg4 = %arg1) -> (i32) {
      affine.for %arg5 = 0 to 0 {
      }
      %1 = affine.load %arg0[] : memref<i32>
      affine.yield %1 : i32
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
