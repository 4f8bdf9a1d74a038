func.func @f(%arg0: i8) -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.muli %arg0, %c-1_i8 overflow<nsw> : i8
  %1 = arith.muli %0, %c-128_i8 overflow<nsw> : i8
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
