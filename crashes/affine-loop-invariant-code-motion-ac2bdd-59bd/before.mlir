func.func @f(%arg0: i32) {
  affine.for %arg1 = 0 to 0 {
    %0 = arith.divui %arg0, %arg0 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
