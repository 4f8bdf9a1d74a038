#map = affine_map<()[s0, s1, s2] -> ((-s0 + s1) ceildiv s2)>
#map1 = affine_map<()[s0, s1, s2] -> (((-s0 + s1) ceildiv s2) * ((s1 - s2) ceildiv s0))>
#map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
func.func @f(%arg0: f32, %arg1: index, %arg2: index, %arg3: index) -> f32 {
  %0 = affine.apply #map()[%arg3, %arg2, %arg1]
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %1 = affine.apply #map()[%arg1, %arg2, %arg3]
  %c0_0 = arith.constant 0 : index
  %c1_1 = arith.constant 1 : index
  %2 = affine.apply #map()[%arg3, %arg2, %arg1]
  %3 = affine.apply #map1()[%arg3, %arg2, %arg1]
  %4 = scf.for %arg4 = %c0 to %3 step %c1 iter_args(%arg5 = %arg0) -> (f32) {
    %5:2 = affine.delinearize_index %arg4 into (%0, %1) : index, index
    %6 = affine.apply #map2(%5#1)[%arg1, %arg3]
    %7 = affine.apply #map2(%5#0)[%arg3, %arg1]
    scf.yield %arg5 : f32
  } {coalesce}
  return %4 : f32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} attributes {coalesce} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
    %2 = transform.loop.coalesce %1 : (!transform.op<"scf.for">) -> !transform.op<"scf.for">
    transform.yield 
  }
}
