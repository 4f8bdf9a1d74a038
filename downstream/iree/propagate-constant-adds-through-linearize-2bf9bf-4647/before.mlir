func.func @f(%arg0: index, %arg1: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = arith.addi %arg0, %c2 overflow<nsw> : index
  %1 = affine.linearize_index [%0, %arg1] by (1) : index
  return %1 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-propagate-constant-offsets))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
