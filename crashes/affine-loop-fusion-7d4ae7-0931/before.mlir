func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg1[1] : memref<2xi32>
    affine.store %0, %arg0[%arg3] : memref<2xi32>
    affine.store %arg2, %arg1[1] : memref<2xi32>
  }
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg0[0] : memref<2xi32>
    affine.store %0, %arg1[0] : memref<2xi32>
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
