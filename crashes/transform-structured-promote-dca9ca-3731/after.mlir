#map = affine_map<(d0) -> (-d0 + 1, 2)>
#map1 = affine_map<(d0) -> (d0 - 1)>
func.func @f(%arg0: memref<1x1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %arg1 = %c0 to %c1 step %c2 {
    %c1_0 = arith.constant 1 : index
    %0 = affine.min #map(%arg1)
    %1 = affine.apply #map1(%0)
    %2 = affine.apply #map1(%0)
    %3 = affine.apply #map1(%0)
    %subview = memref.subview %arg0[0, %arg1] [1, %0] [1, 1] : memref<1x1xi32> to memref<1x?xi32, strided<[1, 1], offset: ?>>
    %subview_1 = memref.subview %arg0[%arg1, 0] [%0, 1] [1, 1] : memref<1x1xi32> to memref<?x1xi32, strided<[1, 1], offset: ?>>
    %subview_2 = memref.subview %arg0[0, 0] [1, 1] [1, 1] : memref<1x1xi32> to memref<1x1xi32, strided<[1, 1]>>
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %c2_10 = arith.constant 2 : index
    %c1_11 = arith.constant 1 : index
    %c0_12 = arith.constant 0 : index
    %c1_13 = arith.constant 1 : index
    %c2_14 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<8xi8>
    %view = memref.view %alloc[%c0_12][%c1_7, %c2_10] : memref<8xi8> to memref<?x?xi32>
    %subview_15 = memref.subview %view[0, 0] [%c1_9, %0] [1, 1] : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    %c0_i32 = arith.constant 0 : i32
    linalg.fill ins(%c0_i32 : i32) outs(%view : memref<?x?xi32>)
    linalg.copy ins(%subview : memref<1x?xi32, strided<[1, 1], offset: ?>>) outs(%subview_15 : memref<?x?xi32, strided<[?, 1]>>)
    linalg.matmul ins(%view, %subview_1 : memref<?x?xi32>, memref<?x1xi32, strided<[1, 1], offset: ?>>) outs(%subview_2 : memref<1x1xi32, strided<[1, 1]>>)
    memref.dealloc %alloc : memref<8xi8>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %1 = transform.structured.promote %tiled_linalg_op {force_full_tiles = [false, false], operands_to_promote = [0, 0], use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
