func.func @f(%arg0: memref<1xi32>) {
  affine.for %arg1 = 0 to 0 {
    affine.for %arg2 = 0 to 0 {
      %0 = affine.load %arg0[%arg2 + %arg1] : memref<1xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
