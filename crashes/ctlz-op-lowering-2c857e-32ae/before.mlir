func.func @f(%arg0: i32, %arg1: i32) -> (i32, i32) {
  %c33554431_i32 = arith.constant 33554431 : i32
  %0 = arith.addi %arg0, %c33554431_i32 overflow<nsw> : i32
  %c1025_i32 = arith.constant 1025 : i32
  %1 = arith.addi %0, %c1025_i32 overflow<nsw> : i32
  %c-1_i32 = arith.constant -1 : i32
  %2 = arith.addi %arg1, %c-1_i32 overflow<nsw> : i32
  %3 = math.ctlz %2 : i32
  return %1, %3 : i32, i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true min-width-of-fpowi-exponent=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
