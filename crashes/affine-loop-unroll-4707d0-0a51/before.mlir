func.func @f(%arg0: i32) -> i32 {
  %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    affine.yield %arg3, %c0_i32 : i32, i32
  }
  return %0#0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
