func.func @f(%arg0: memref<6xi32>, %arg1: i32) -> i32 {
  %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg1) -> (i32) {
    %1 = affine.load %arg0[-%arg2 + 3] : memref<6xi32>
    affine.yield %1 : i32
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
