#map = affine_map<()[s0] -> ((s0 floordiv 2) * s0)>
#map1 = affine_map<()[s0, s1] -> (s0 floordiv s1)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()[%arg0]
  %1 = affine.apply #map1()[%0, %arg0]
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
