#map = affine_map<(d0) -> (0)>
func.func @f() {
  affine.for %arg0 = 0 to 0 {
    affine.for %arg1 = 0 to 0 {
      affine.for %arg2 = 0 to #map(%arg0) {
      }
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
