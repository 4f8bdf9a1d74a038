func.func @f(%arg0: i32) -> i32 {
  %c127_i32 = arith.constant 127 : i32
  %0 = arith.remui %arg0, %c127_i32 : i32
  %1 = arith.addi %0, %c127_i32 overflow<nsw> : i32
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
