#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: memref<f32>, %arg1: f32) {
  affine.for %arg2 = 0 to 0 {
  }
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = #map(%arg2) to 1 {
      affine.store %arg1, %arg0[] : memref<f32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
