func.func @f(%arg0: i64) -> f32 {
  %0 = arith.sitofp %arg0 : i64 to f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
