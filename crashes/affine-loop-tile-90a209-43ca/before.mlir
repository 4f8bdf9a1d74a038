func.func @f(%arg0: memref<7xi32>) {
  %subview = memref.subview %arg0[0] [3] [2] : memref<7xi32> to memref<3xi32, strided<[2]>>
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<7xi32>
      affine.store %0, %subview[%arg2 mod 3] : memref<3xi32, strided<[2]>>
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
