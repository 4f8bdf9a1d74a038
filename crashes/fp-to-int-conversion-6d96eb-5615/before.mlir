func.func @f(%arg0: f32) -> i64 {
  %0 = arith.fptosi %arg0 : f32 to i64
  return %0 : i64
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
