func.func @f(%arg0: i64) -> f32 {
  %0 = arith.uitofp %arg0 : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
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
