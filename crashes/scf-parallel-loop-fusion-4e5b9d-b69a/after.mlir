func.func @f(%arg0: memref<3xf32>, %arg1: f32, %arg2: f32, %arg3: index, %arg4: index, %arg5: index) {
  scf.parallel (%arg6, %arg7) = (%arg5, %arg5) to (%arg4, %arg4) step (%arg3, %arg3) {
    memref.store %arg2, %arg0[%arg7] : memref<3xf32>
    memref.store %arg1, %arg0[%arg6] : memref<3xf32>
    scf.reduce 
  }
  return
}
