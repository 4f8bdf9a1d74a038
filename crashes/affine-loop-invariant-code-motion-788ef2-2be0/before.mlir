func.func @f(%arg0: memref<3xi32>) {
  %subview = memref.subview %arg0[1] [2] [1] : memref<3xi32> to memref<2xi32, strided<[1], offset: 1>>
  affine.for %arg1 = 0 to 2 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %subview[%arg2] : memref<2xi32, strided<[1], offset: 1>>
      affine.store %0, %arg0[%arg2] : memref<3xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
