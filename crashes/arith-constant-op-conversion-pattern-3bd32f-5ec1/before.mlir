func.func @f() -> i28 {
  %c1_i28 = arith.constant 1 : i28
  return %c1_i28 : i28
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
