func.func @f(%arg0: i32, %arg1: index) {
  scf.forall (%arg2) in (%arg1) {
    %0 = arith.remsi %arg0, %arg0 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
