func.func @f(%arg0: memref<1xi32>) {
  affine.for %arg1 = 0 to 1 {
    %0 = memref.load %arg0[%arg1] : memref<1xi32>
    affine.store %0, %arg0[0] : memref<1xi32>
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
