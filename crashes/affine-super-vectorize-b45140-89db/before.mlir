#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: i32) {
  affine.for %arg1 = 0 to 0 {
    %0 = affine.for %arg2 = 0 to #map(%arg1) iter_args(%arg3 = %arg0) -> (i32) {
      affine.yield %arg3 : i32
    }
  }
  affine.for %arg1 = 0 to 0 {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
