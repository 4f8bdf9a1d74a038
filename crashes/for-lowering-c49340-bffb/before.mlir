func.func @f() {
  %c0 = arith.constant 0 : index
  affine.for %arg0 = 0 to 0 {
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %c1 step %c1 {
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
