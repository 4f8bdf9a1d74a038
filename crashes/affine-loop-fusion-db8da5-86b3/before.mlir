func.func @f(%arg0: memref<2x2xi32>, %arg1: i32) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 2 {
      affine.store %arg1, %arg0[%arg2, %arg3] : memref<2x2xi32>
    }
  }
  affine.for %arg2 = 0 to 2 {
    %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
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
