#map = affine_map<()[s0] -> (s0 - 1)>
#map1 = affine_map<(d0, d1, d2) -> (-d2 + 7, d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
func.func @f(%arg0: tensor<8x?x1xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<8x?x1xi32>
  %c0 = arith.constant 0 : index
  %c1_0 = arith.constant 1 : index
  %c1_1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %c0 to %c1_0 step %c1_1 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
    %1 = affine.apply #map()[%dim]
    %2 = affine.apply #map()[%dim]
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %arg2] [7, %dim, 1] [1, 1, 1] : tensor<8x?x1xi32> to tensor<7x?x1xi32>
    %extracted_slice_2 = tensor.extract_slice %arg3[0] [2] [1] : tensor<2xi32> to tensor<2xi32>
    %3 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["reduction", "reduction", "parallel"]} ins(%extracted_slice : tensor<7x?x1xi32>) outs(%extracted_slice_2 : tensor<2xi32>) attrs =  {root} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<2xi32>
    %4 = affine.apply #map()[%dim]
    %inserted_slice = tensor.insert_slice %3 into %arg3[0] [2] [1] : tensor<2xi32> into tensor<2xi32>
    scf.yield %inserted_slice : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
