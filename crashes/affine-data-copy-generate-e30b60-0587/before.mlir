func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  %subview = memref.subview %arg0[1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: 1>>
  %0 = affine.load %arg0[%arg1] : memref<2xi32>
  affine.store %0, %arg0[0] : memref<2xi32>
  affine.store %0, %subview[0] : memref<1xi32, strided<[1], offset: 1>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
