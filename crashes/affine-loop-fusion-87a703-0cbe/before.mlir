#map = affine_map<()[s0] -> (0, s0)>
func.func @f(%arg0: index, %arg1: memref<3xi32>, %arg2: i32) {
  affine.for %arg3 = 0 to 3 {
    affine.store %arg2, %arg1[%arg3] : memref<3xi32>
  }
  affine.for %arg3 = max #map()[%arg0] to 2 {
    %0 = affine.load %arg1[%arg3] : memref<3xi32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
