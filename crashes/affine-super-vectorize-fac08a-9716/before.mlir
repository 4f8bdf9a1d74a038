func.func @f(%arg0: memref<2xindex>, %arg1: index) {
  affine.for %arg2 = 0 to 1 {
    affine.store %arg1, %arg0[%arg2] : memref<2xindex>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size={2}}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
