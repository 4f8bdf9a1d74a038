func.func @f(%arg0: f4E2M1FN) -> i64 {
  %0 = arith.fptosi %arg0 : f4E2M1FN to i64
  return %0 : i64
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
