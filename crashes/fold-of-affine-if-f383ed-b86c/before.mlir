#map = affine_map<(d0) -> (-d0)>
#map1 = affine_map<(d0)[s0] -> (((d0 * s0) ceildiv s0) ceildiv s0)>
#set = affine_set<(d0, d1) : (d1 >= 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.apply #map(%arg1)
  %1 = affine.apply #map1(%0)[%arg0]
  %2 = affine.if #set(%0, %1) -> index {
    affine.yield %arg1 : index
  } else {
    affine.yield %arg1 : index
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
