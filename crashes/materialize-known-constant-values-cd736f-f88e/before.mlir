#map = affine_map<(d0) -> (-d0 + d0 mod 2)>
func.func @f() -> index {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %arg0 = %c1 to %c3 step %c1 iter_args(%arg1 = %c3) -> (index) {
    %1 = affine.apply #map(%arg0)
    scf.yield %1 : index
  }
  return %0 : index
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
