func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) -> i32 {
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg2) -> (i32) {
    affine.for %arg5 = %arg1 to 0 {
      %2 = affine.load %arg0[%arg5 + 1] : memref<1xi32>
    }
    %1 = affine.load %arg0[0] : memref<1xi32>
    affine.yield %1 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-affine-data-copy{for-memref-region=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
