func.func @f(%arg0: index) -> index {
  %c232 = arith.constant 232 : index
  %0 = arith.remui %arg0, %c232 : index
  %1 = arith.remsi %0, %c232 : index
  return %1 : index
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
