#map = affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()[%arg0, %arg0]
  return %0 : index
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
