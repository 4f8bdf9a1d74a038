func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: memref<i32>) -> i32 {
  affine.for %arg3 = 0 to 2 {
    %1 = affine.load %arg0[] : memref<i32>
    affine.store %1, %arg2[] : memref<i32>
  }
  %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1) -> (i32) {
    %1 = affine.load %arg0[] : memref<i32>
    affine.yield %1 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
