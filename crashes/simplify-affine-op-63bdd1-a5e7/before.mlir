#map = affine_map<(d0)[s0] -> ((d0 - ((d0 + 1) mod s0 - 1)) floordiv s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map(%arg0)[%arg0]
  return %0 : index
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
