#map = affine_map<()[s0] -> (s0 + 1)>
func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (index) {
    %1 = affine.max #map()[%arg1]
    affine.yield %1 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
