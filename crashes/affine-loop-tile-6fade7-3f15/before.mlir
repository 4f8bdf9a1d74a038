func.func @f(%arg0: memref<3x3xi32>) {
  %subview = memref.subview %arg0[2, 0] [1, 3] [1, 1] : memref<3x3xi32> to memref<1x3xi32, strided<[3, 1], offset: 6>>
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %subview[0, %arg2] : memref<1x3xi32, strided<[3, 1], offset: 6>>
      affine.store %0, %arg0[%arg2 + 1, 0] : memref<3x3xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=4,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
