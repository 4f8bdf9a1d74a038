func.func @f(%arg0: index, %arg1: i32) {
  affine.for %arg2 = 0 to %arg0 {
    %0 = arith.floordivsi %arg1, %arg1 : i32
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
