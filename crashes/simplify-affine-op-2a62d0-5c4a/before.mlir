#map = affine_map<(d0)[s0] -> (d0 * (s0 * 2))>
#map1 = affine_map<(d0)[s0] -> ((d0 floordiv s0) floordiv s0)>
func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c1 to %arg0 step %c1 iter_args(%arg2 = %c1) -> (index) {
    %1 = affine.apply #map(%arg1)[%arg0]
    %2 = affine.apply #map1(%1)[%arg0]
    scf.yield %2 : index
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
