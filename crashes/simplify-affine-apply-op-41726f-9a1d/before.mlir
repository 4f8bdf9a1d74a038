#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0)[s0] -> (((d0 - d0 mod 4) floordiv 4) mod s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map(%arg0)
  %1 = affine.apply #map1(%0)[%arg0]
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
