func.func @f(%arg0: i32) -> f6E2M3FN {
  %0 = arith.sitofp %arg0 : i32 to f6E2M3FN
  return %0 : f6E2M3FN
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-host-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
