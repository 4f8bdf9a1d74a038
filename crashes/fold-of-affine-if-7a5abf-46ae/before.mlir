#map = affine_map<(d0) -> (d0 mod 4)>
#map1 = affine_map<(d0, d1) -> (d0 - d1)>
#map2 = affine_map<(d0)[s0] -> ((d0 floordiv 4) ceildiv s0)>
#set = affine_set<(d0, d1) : (d0 >= 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map(%arg1)
  %1 = affine.apply #map1(%arg1, %0)
  %2 = affine.apply #map2(%1)[%arg0]
  %3 = affine.if #set(%2, %1) -> index {
    affine.yield %arg0 : index
  } else {
    affine.yield %arg1 : index
  }
  return %3 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
