#map = affine_map<(d0) -> (d0 mod 2)>
func.func @f(%arg0: memref<4x4xi32>, %arg1: index, %arg2: i32, %arg3: index) {
  %c3 = arith.constant 3 : index
  scf.parallel (%arg4, %arg5) = (%c3, %c3) to (%arg3, %arg3) step (%arg1, %c3) {
    %0 = affine.apply #map(%arg5)
    memref.store %arg2, %arg0[%arg4, %0] : memref<4x4xi32>
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3 no-min-max-bounds})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
