func.func @f() -> i64 {
  %c1_i64 = arith.constant 1 : i64
  return %c1_i64 : i64
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-legalize-patterns)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
