#map = affine_map<()[s0] -> (s0 - 1)>
#map1 = affine_map<()[s0, s1] -> ((-s0 + 1) ceildiv s1)>
#map2 = affine_map<()[s0, s1] -> ((s0 - 1) * ((-s1 + 1) ceildiv s0))>
#map3 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
#map4 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32, %arg3: index) {
  %c1 = arith.constant 1 : index
  %0 = affine.apply #map()[%arg3]
  %c0 = arith.constant 0 : index
  %c1_0 = arith.constant 1 : index
  %1 = affine.apply #map1()[%arg1, %arg3]
  %c0_1 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  %2 = affine.apply #map()[%arg3]
  %3 = affine.apply #map2()[%arg3, %arg1]
  %4:2 = scf.for %arg4 = %c0 to %3 step %c1_0 iter_args(%arg5 = %arg2, %arg6 = %arg1) -> (i32, index) {
    %5:2 = affine.delinearize_index %arg4 into (%0, %1) : index, index
    %6 = affine.apply #map3(%5#1)[%arg1, %arg3]
    %7 = affine.apply #map4(%5#0)
    %8 = arith.addi %arg5, %arg5 : i32
    memref.store %8, %arg0[] : memref<i32>
    scf.yield %8, %arg6 : i32, index
  }
  return
}
