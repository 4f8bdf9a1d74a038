func.func @f(%arg0: memref<6xi32>, %arg1: i32, %arg2: i32) -> i32 {
  %0 = affine.for %arg3 = 0 to 5 iter_args(%arg4 = %arg1) -> (i32) {
    affine.store %arg4, %arg0[%arg3] : memref<6xi32>
    affine.yield %arg2 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
