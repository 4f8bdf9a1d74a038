func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %arg0 into (1, 1) : index, index
  return %0#0 : index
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
