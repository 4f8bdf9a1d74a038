func.func @f(%arg0: i32) -> i32 {
  %0 = affine.for %arg1 = 0 to 0 iter_args(%arg2 = %arg0) -> (i32) {
    affine.yield %arg2 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu{gpu-thread-dims=0}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
