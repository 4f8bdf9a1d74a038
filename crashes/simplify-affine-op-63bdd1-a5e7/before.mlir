#map = affine_map<()[s0] -> ((s0 - (s0 + 1) mod s0 + 1) floordiv s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()[%arg0]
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
