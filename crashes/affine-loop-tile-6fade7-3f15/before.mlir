func.func @f(%arg0: memref<7x7xi32>) {
  %subview = memref.subview %arg0[2, 0] [1, 7] [1, 1] : memref<7x7xi32> to memref<1x7xi32, strided<[7, 1], offset: 14>>
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %subview[0, %arg2] : memref<1x7xi32, strided<[7, 1], offset: 14>>
      affine.store %0, %arg0[%arg2 + 1, 0] : memref<7x7xi32>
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
