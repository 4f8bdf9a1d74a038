#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<2xf32>, %arg1: f32, %arg2: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%arg3) = (%arg2) to (%c1) step (%c1) {
    %0 = affine.apply #map(%arg3)
    memref.store %arg1, %arg0[%0] : memref<2xf32>
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
