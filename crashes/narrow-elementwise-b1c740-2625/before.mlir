func.func @f() -> i32 {
  %c9_i32 = arith.constant 9 : i32
  %0 = arith.addi %c9_i32, %c9_i32 : i32
  %1 = arith.shrui %0, %c9_i32 : i32
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
