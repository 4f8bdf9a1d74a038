#map = affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
func.func @f(%arg0: index, %arg1: index, %arg2: memref<i32>) {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %0 = affine.apply #map(%arg1)[%c1, %c1]
  %1 = affine.apply #map(%arg0)[%c1, %arg1]
  gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %0, %arg10 = %c1_0, %arg11 = %c1_0) threads(%arg6, %arg7, %arg8) in (%arg12 = %1, %arg13 = %c1_0, %arg14 = %c1_0) {
    %2 = affine.apply #map1(%arg3)[%c1, %c1]
    %3 = affine.apply #map1(%arg6)[%arg1, %c1]
    %4 = memref.load %arg2[] : memref<i32>
    %5 = arith.addi %4, %4 : i32
    memref.store %5, %arg2[] : memref<i32>
    gpu.terminator
  } {SCFToGPU_visited}
  return
}
