func.func @f(%arg0: memref<6xi32>, %arg1: index, %arg2: i32, %arg3: index, %arg4: index) {
  scf.parallel (%arg5) = (%arg4) to (%arg3) step (%arg1) {
    memref.store %arg2, %arg0[%arg5] : memref<6xi32>
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true parallel-loop-tile-sizes={3}})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
