func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 1 {
  }
  %subview = memref.subview %arg0[0] [3] [1] : memref<3xi32> to memref<3xi32>
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 1 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %subview[%arg1 + 1] : memref<3xi32>
        affine.store %0, %arg0[%arg3 + 1] : memref<3xi32>
      }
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
