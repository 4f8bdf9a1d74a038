func.func @f(%arg0: memref<4xi32>, %arg1: i32) {
  affine.for %arg2 = 0 to 3 step 2 {
    affine.store %arg1, %arg0[%arg2] : memref<4xi32>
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
