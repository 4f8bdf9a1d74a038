func.func @f(%arg0: index) -> index {
  %0:3 = affine.delinearize_index %arg0 into (6, 2) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (1, 6) : index
  %2 = arith.addi %1, %0#1 : index
  return %2 : index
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
