func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c1 to %arg0 step %c1 iter_args(%arg2 = %c1) -> (index) {
    scf.yield %arg0 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling{peel-front=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
