func.func @f(%arg0: memref<1xi32>, %arg1: i32) -> i32 {
  affine.for %arg2 = 0 to 1 {
    affine.parallel (%arg3, %arg4) = (0, 0) to (min(1, 0), 1) {
      %1 = affine.load %arg0[%arg4] : memref<1xi32>
    }
  }
  %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg1) -> (i32) {
    %1 = affine.load %arg0[0] : memref<1xi32>
    affine.yield %1 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
