func.func @f(%arg0: memref<4x4xi32>, %arg1: memref<1x1xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 4 {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3, %arg4] : memref<4x4xi32>
    }
  }
  affine.for %arg3 = 0 to 4 {
    %0 = affine.load %arg0[%arg3, %arg3] : memref<4x4xi32>
    affine.store %0, %arg1[0, 0] : memref<1x1xi32>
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
