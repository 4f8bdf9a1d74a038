func.func @f() -> i1 {
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %c0_i32, %c0_i32 : i32
  %1 = arith.cmpi slt, %0, %c1_i32 : i32
  return %1 : i1
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
