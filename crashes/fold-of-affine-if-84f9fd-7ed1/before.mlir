#map = affine_map<(d0)[s0] -> (((d0 * s0) floordiv s0) floordiv s0)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
#set = affine_set<(d0) : (d0 + 1 >= 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map(%arg0)[%arg1]
  %1 = affine.apply #map1(%arg0, %0)
  %2 = affine.if #set(%1) -> index {
    affine.yield %1 : index
  } else {
    affine.yield %0 : index
  }
  return %2 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
