#map = affine_map<()[s0, s1, s2] -> ((-s0 + s1) ceildiv s2)>
#map1 = affine_map<()[s0, s1, s2] -> (((-s0 + s1) ceildiv s2) * ((-s0 + s1) ceildiv s2))>
#map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) -> i32 {
  %0 = affine.apply #map()[%arg1, %arg3, %arg2]
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %1 = affine.apply #map()[%arg1, %arg3, %arg2]
  %c0_0 = arith.constant 0 : index
  %c1_1 = arith.constant 1 : index
  %2 = affine.apply #map()[%arg1, %arg3, %arg2]
  %3 = affine.apply #map1()[%arg1, %arg3, %arg2]
  %4 = scf.for %arg5 = %c0 to %3 step %c1 iter_args(%arg6 = %arg0) -> (i32) {
    %5:2 = affine.delinearize_index %arg5 into (%0, %1) : index, index
    %6 = affine.apply #map2(%5#1)[%arg1, %arg2]
    %7 = affine.apply #map2(%5#0)[%arg1, %arg2]
    scf.yield %arg4 : i32
  }
  return %4 : i32
}
