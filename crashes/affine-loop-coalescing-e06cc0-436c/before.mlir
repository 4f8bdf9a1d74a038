func.func @f(%arg0: f32) {
  affine.for %arg1 = 0 to 0 {
    affine.for %arg2 = 0 to 0 {
      %0 = affine.for %arg3 = 0 to 0 iter_args(%arg4 = %arg0) -> (f32) {
        %1 = arith.addf %arg4, %arg4 : f32
        affine.yield %1 : f32
      }
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
