func.func @f(%arg0: memref<5xf32>) {
  affine.for %arg1 = 1 to 3 step 2 {
    %0 = affine.load %arg0[%arg1 + 3] : memref<5xf32>
    affine.store %0, %arg0[0] : memref<5xf32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-affine-data-copy))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
