#map = affine_map<() -> (0)>
#map1 = affine_map<()[s0, s1] -> (((s0 * s1) floordiv s1) floordiv s1)>
func.func @f(%arg0: index) -> index {
  %0 = affine.min #map()
  %1 = affine.apply #map1()[%0, %arg0]
  return %1 : index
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
