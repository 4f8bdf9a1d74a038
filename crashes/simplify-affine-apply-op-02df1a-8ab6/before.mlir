#map = affine_map<(d0)[s0] -> (d0 * s0)>
#map1 = affine_map<(d0) -> (-d0)>
#map2 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map(%arg1)[%arg0]
  %1 = affine.apply #map1(%0)
  %2 = affine.apply #map2(%1)[%arg0]
  %3 = affine.apply #map2(%2)[%arg0]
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
