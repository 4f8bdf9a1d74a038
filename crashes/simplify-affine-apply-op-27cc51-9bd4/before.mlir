#map = affine_map<()[s0, s1] -> (s0 - s0 mod s1)>
#map1 = affine_map<()[s0, s1] -> (s0 floordiv s1)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map()[%arg0, %arg1]
  %1 = affine.apply #map1()[%0, %arg1]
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
