func.func @f(%arg0: memref<2x6xi32>) {
  affine.for %arg1 = 0 to 6 {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2 mod 2, %arg1] : memref<2x6xi32>
      affine.store %0, %arg0[0, %arg2] : memref<2x6xi32>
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
