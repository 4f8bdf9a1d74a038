func.func @f(%arg0: index, %arg1: memref<1xf32>, %arg2: f32) {
  affine.for %arg3 = 0 to %arg0 {
    affine.store %arg2, %arg1[1] : memref<1xf32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
