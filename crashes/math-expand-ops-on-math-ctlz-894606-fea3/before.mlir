func.func @f(%arg0: i25) -> i25 {
  %0 = math.ctlz %arg0 : i25
  return %0 : i25
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
