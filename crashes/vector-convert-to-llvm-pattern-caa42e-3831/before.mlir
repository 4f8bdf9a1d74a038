func.func @f(%arg0: i32) -> f8E8M0FNU {
  %0 = arith.sitofp %arg0 : i32 to f8E8M0FNU
  return %0 : f8E8M0FNU
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
