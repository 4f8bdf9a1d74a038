func.func @f(%arg0: memref<2xf32>, %arg1: memref<3xf32>) {
  affine.for %arg2 = 0 to 3 {
    %0 = affine.load %arg0[%arg2 mod 2] : memref<2xf32>
    affine.store %0, %arg1[%arg2] : memref<3xf32>
  }
  affine.for %arg2 = 0 to 2 {
    %0 = affine.load %arg1[%arg2 + 1] : memref<3xf32>
    affine.store %0, %arg0[0] : memref<2xf32>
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
