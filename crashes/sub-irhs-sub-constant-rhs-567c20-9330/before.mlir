func.func @f(%arg0: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %0 = arith.subi %arg0, %c127_i8 overflow<nsw> : i8
  %1 = arith.subi %0, %c127_i8 overflow<nsw> : i8
  return %1 : i8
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
