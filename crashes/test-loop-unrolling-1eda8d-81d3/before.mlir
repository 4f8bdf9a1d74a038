func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c0 to %c1 step %arg0 iter_args(%arg2 = %c0) -> (index) {
    %1 = affine.delinearize_index %arg0 into (1) : index
    scf.yield %1 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
