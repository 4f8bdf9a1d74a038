func.func @f() {
  %c1 = arith.constant 1 : index
  scf.for %arg0 = %c1 to %c1 step %c1 {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-extract-fixed-outer-loops{test-outer-loop-sizes=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
