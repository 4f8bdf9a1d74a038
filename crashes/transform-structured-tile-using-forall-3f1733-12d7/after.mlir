#map = affine_map<(d0) -> (-d0 + 1)>
#map1 = affine_map<(d0) -> (-d0 + 1, 1)>
#map2 = affine_map<(d0) -> (0, d0)>
#map3 = affine_map<(d0) -> (d0 - 1)>
#map4 = affine_map<()[s0] -> (s0 + 1)>
#map5 = affine_map<(d0, d1) -> (d0 + d1)>
#map6 = affine_map<(d0, d1) -> (d1)>
#map7 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<1xi32>, %arg1: memref<2xi32>) {
  scf.forall (%arg2) in (3) {
    %0 = affine.apply #map(%arg2)
    %1 = affine.min #map1(%arg2)
    %2 = affine.max #map2(%1)
    %3 = affine.apply #map3(%2)
    %4 = affine.apply #map4()[%2]
    %5 = affine.apply #map3(%2)
    %subview = memref.subview %arg1[%arg2] [%4] [1] : memref<2xi32> to memref<?xi32, strided<[1], offset: ?>>
    %subview_0 = memref.subview %arg1[0] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1]>>
    %subview_1 = memref.subview %arg0[%arg2] [%2] [1] : memref<1xi32> to memref<?xi32, strided<[1], offset: ?>>
    linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "reduction"]} ins(%subview, %subview_0 : memref<?xi32, strided<[1], offset: ?>>, memref<2xi32, strided<[1]>>) outs(%subview_1 : memref<?xi32, strided<[1], offset: ?>>) attrs =  {root} {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %out : i32
    }
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
