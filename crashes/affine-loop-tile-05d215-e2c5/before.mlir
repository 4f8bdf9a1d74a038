func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) {
  affine.for %arg3 = 0 to 2 {
    affine.for %arg4 = -3 to 0 {
      affine.store %arg2, %arg0[%arg4 mod 2] : memref<2xi32>
      affine.store %arg1, %arg0[%arg3] : memref<2xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
