func.func @f(%arg0: i8) -> i8 {
  %c90_i8 = arith.constant 90 : i8
  %c70_i8 = arith.constant 70 : i8
  %0 = arith.addi %arg0, %c90_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c70_i8 overflow<nsw> : i8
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
