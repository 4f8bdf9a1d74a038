#map = affine_map<()[s0] -> (s0 + 1)>
#map1 = affine_map<()[s0, s1] -> (((s0 * s1) floordiv s1) floordiv s1)>
#map2 = affine_map<()[s0] -> (0)>
#map3 = affine_map<()[s0, s1] -> (s0 * s1, 0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()[%arg0]
  %1 = affine.apply #map1()[%0, %arg0]
  %2 = affine.max #map2()[%1]
  %3 = affine.max #map3()[%arg0, %2]
  return %3 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
