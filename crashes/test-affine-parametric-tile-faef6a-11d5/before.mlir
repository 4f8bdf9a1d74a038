#map = affine_map<()[s0] -> (0)>
func.func @f(%arg0: index) {
  affine.for %arg1 = 0 to #map()[%arg0] {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-affine-parametric-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
