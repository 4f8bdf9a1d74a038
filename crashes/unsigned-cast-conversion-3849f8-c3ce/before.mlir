func.func @f(%arg0: i32) -> i2 {
  %0 = arith.trunci %arg0 : i32 to i2
  return %0 : i2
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
