func.func @f(%arg0: memref<f32>, %arg1: index, %arg2: f32) -> index {
  %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1) -> (index) {
    affine.store %arg2, %arg0[] : memref<f32>
    affine.yield %arg3 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
