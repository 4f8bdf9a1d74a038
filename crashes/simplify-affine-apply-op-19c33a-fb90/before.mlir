#map = affine_map<(d0) -> ((d0 floordiv 6) * 6 - 1)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map(%arg0)
  %1 = affine.apply #map1(%arg0, %0)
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
