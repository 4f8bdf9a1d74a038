func.func @f(%arg0: i16, %arg1: i16) -> i16 {
  %0 = arith.ceildivsi %arg0, %arg1 : i16
  return %0 : i16
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
