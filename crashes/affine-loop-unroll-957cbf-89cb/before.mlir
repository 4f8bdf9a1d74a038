#map = affine_map<(d0) -> (d0)>
func.func @f() {
  affine.for %arg0 = 0 to 0 {
    %0 = affine.for %arg1 = 0 to #map(%arg0) iter_args(%arg2 = %arg0) -> (index) {
      %c1 = arith.constant 1 : index
      affine.yield %c1 : index
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
