#map = affine_map<(d0) -> (0)>
func.func @f() {
  affine.for %arg0 = 0 to 0 {
    affine.for %arg1 = #map(%arg0) to 0 {
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size={2,2}}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
