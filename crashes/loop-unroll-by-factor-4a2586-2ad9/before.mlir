func.func @f(%arg0: index, %arg1: index) {
  %0 = scf.for %arg2 = %arg0 to %arg0 step %arg1 iter_args(%arg3 = %arg1) -> (index) {
    %c1 = arith.constant 1 : index
    scf.yield %c1 : index
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
