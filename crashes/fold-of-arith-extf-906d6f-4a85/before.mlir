func.func @f() -> f32 {
  %cst = arith.constant 0xFF : f8E8M0FNU
  %0 = arith.extf %cst : f8E8M0FNU to f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
