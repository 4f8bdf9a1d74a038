func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[%arg1 * 2] : memref<3xi32>
    affine.store %0, %arg0[%arg1] : memref<3xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
