func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = arith.subi %c-9223372036854775808, %arg0 overflow<nsw> : index
  %c0 = arith.constant 0 : index
  %1 = arith.subi %c0, %0 overflow<nsw> : index
  return %1 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
