func.func @f(%arg0: tensor<index>) -> tensor<index> {
  %0 = arith.floordivsi %arg0, %arg0 : tensor<index>
  return %0 : tensor<index>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
