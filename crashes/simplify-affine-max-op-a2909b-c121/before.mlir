#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 + s1 mod 2 + 1, -s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (index) {
    %1 = affine.max #map(%arg1)
    %2 = affine.max #map1(%1)[%1, %arg0]
    affine.yield %2 : index
  }
  return %0 : index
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
