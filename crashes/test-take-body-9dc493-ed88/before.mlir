func.func @f(%arg0: i1) {
  scf.if %arg0 {
  } else {
  }
  return
}
func.func private @callee0() {
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-take-body)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
