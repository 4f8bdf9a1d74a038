#map = affine_map<()[s0] -> ((((1 floordiv s0) * s0) floordiv s0) floordiv s0)>
func.func @f(%arg0: index) {
  %0 = affine.apply #map()[%arg0]
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
