func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32, %arg3: index, %arg4: index) {
  scf.parallel (%arg5) = (%arg4) to (%arg3) step (%arg1) {
    memref.store %arg2, %arg0[] : memref<i32>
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
