func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%arg0, %arg0] by (%0) : index
  return %1 : index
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
