#map = affine_map<(d0) -> (d0 floordiv 3)>
#map1 = affine_map<(d0) -> (d0 mod 2)>
#map2 = affine_map<()[s0, s1, s2] -> (s0 + s1 + s2)>
#map3 = affine_map<()[s0, s1, s2] -> (s0 * s1 + s2)>
func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %0 = scf.for %arg3 = %arg2 to %arg0 step %arg1 iter_args(%arg4 = %arg2) -> (index) {
    %1 = affine.apply #map(%arg3)
    %2 = affine.apply #map1(%arg3)
    %3 = affine.apply #map2()[%1, %arg3, %2]
    %4 = affine.apply #map3()[%2, %arg1, %3]
    scf.yield %4 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
