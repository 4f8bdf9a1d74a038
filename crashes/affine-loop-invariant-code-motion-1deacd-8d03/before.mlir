func.func @f() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.for %arg0 = 0 to 1 iter_args(%arg1 = %c0) -> (index) {
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %c0) -> (index) {
      scf.yield %arg0 : index
    }
    affine.yield %1 : index
  }
  return %0 : index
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
