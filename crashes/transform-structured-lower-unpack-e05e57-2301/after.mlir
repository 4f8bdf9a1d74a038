#map = affine_map<(d0) -> (d0 floordiv 3)>
#map1 = affine_map<(d0) -> (d0 mod 3)>
#map2 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: tensor<2x1x3xi32>, %arg1: tensor<4x1xi32>) -> tensor<4x1xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg2 = %c0 to %c4 step %c1 iter_args(%arg3 = %arg1) -> (tensor<4x1xi32>) {
    %c3 = arith.constant 3 : index
    %1 = affine.apply #map(%arg2)
    %2 = affine.apply #map1(%arg2)
    %3 = affine.apply #map2(%arg2)
    %c3_0 = arith.constant 3 : index
    %4 = affine.apply #map(%arg2)
    %5 = affine.apply #map1(%arg2)
    %c1_1 = arith.constant 1 : index
    %c3_2 = arith.constant 3 : index
    %c3_3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg0[%1, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<2x1x3xi32> to tensor<1x1x3xi32>
    %6 = tensor.empty(%c3_3) : tensor<?x1xi32>
    %c0_4 = arith.constant 0 : index
    %dim = tensor.dim %6, %c0_4 : tensor<?x1xi32>
    %extracted_slice_5 = tensor.extract_slice %extracted_slice[0, 0, 0] [1, %dim, 1] [1, 1, 1] : tensor<1x1x3xi32> to tensor<?x1xi32>
    %extracted_slice_6 = tensor.extract_slice %extracted_slice_5[%2, 0] [1, 1] [1, 1] : tensor<?x1xi32> to tensor<1x1xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice_6 into %arg3[%arg2, 0] [1, 1] [1, 1] : tensor<1x1xi32> into tensor<4x1xi32>
    scf.yield %inserted_slice : tensor<4x1xi32>
  }
  return %0 : tensor<4x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %1 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
    %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    transform.yield 
  }
}
