func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1:2 = affine.delinearize_index %arg0 into (%0) : index, index
  return %1#0 : index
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
