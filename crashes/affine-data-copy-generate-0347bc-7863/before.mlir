func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  affine.for %arg2 = %arg1 to 3 step 2 {
    %0 = affine.load %arg0[%arg2] : memref<2xi32>
  }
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
