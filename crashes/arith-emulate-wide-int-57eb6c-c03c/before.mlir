func.func @f(%arg0: i64) -> i64 {
  %0 = arith.shli %arg0, %arg0 : i64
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
