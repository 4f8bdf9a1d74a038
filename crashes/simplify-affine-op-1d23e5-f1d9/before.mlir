#map = affine_map<(d0) -> (((-d0) mod 2) ceildiv 2)>
func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {
    %1 = affine.apply #map(%arg1)
    %2 = arith.addi %arg2, %1 : index
    affine.yield %2 : index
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
