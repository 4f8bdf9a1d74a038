func.func @f(%arg0: i128) -> i128 {
  %0 = arith.remsi %arg0, %arg0 : i128
  return %0 : i128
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
