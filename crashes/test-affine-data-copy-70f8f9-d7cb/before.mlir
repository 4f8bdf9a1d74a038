func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  affine.for %arg2 = 0 to 1 {
    %0 = affine.load %arg0[%arg1 mod 2] : memref<2xi32>
    affine.store %0, %arg0[0] : memref<2xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-affine-data-copy{for-memref-region=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
