func.func @f() -> index {
  %c2 = arith.constant 2 : index
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = arith.ceildivsi %c-9223372036854775808, %c2 : index
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
