func.func @f(%arg0: memref<i32>, %arg1: i32) {
  %alloc = memref.alloc() : memref<i32>
  affine.for %arg2 = 0 to 1 {
    %1 = affine.load %arg0[] : memref<i32>
    affine.store %1, %alloc[] : memref<i32>
  }
  %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg1) -> (i32) {
    %1 = affine.load %arg0[] : memref<i32>
    affine.yield %arg3 : i32
  }
  affine.store %0, %arg0[] : memref<i32>
  affine.for %arg2 = 0 to 0 {
    %1 = affine.for %arg3 = 0 to 0 iter_args(%arg4 = %0) -> (i32) {
      affine.yield %arg4 : i32
    }
  }
  return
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
