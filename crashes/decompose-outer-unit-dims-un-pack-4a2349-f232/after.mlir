func.func @f(%arg0: tensor<?x?x1x3xf32>, %arg1: tensor<1x?x?xf32>) -> tensor<1x?x?xf32> {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x?x1x3xf32>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%dim, 1, 1, 3] [1, 1, 1, 1] : tensor<?x?x1x3xf32> to tensor<?x3xf32>
  %dim_0 = tensor.dim %arg1, %c1 : tensor<1x?x?xf32>
  %dim_1 = tensor.dim %arg1, %c2 : tensor<1x?x?xf32>
  %extracted_slice_2 = tensor.extract_slice %extracted_slice[0, 0] [%dim_0, %dim_1] [1, 1] : tensor<?x3xf32> to tensor<?x?xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice_2 into %arg1[0, 0, 0] [1, %dim_0, %dim_1] [1, 1, 1] : tensor<?x?xf32> into tensor<1x?x?xf32>
  return %inserted_slice : tensor<1x?x?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
