#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: tensor<?xi32>, %arg3: i1, %arg4: index) -> (tensor<1xi32>, index) {
  %extracted_slice = tensor.extract_slice %arg0[0] [%arg4] [1] : tensor<1xi32> to tensor<?xi32>
  %0 = tensor.empty(%arg1) : tensor<?xi32>
  %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%extracted_slice : tensor<?xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<?xi32>
  %2 = arith.select %arg3, %1, %arg2 : tensor<?xi32>
  %dim = tensor.dim %1, %arg4 : tensor<?xi32>
  %inserted_slice = tensor.insert_slice %2 into %arg0[0] [%arg4] [1] : tensor<?xi32> into tensor<1xi32>
  return %inserted_slice, %dim : tensor<1xi32>, index
}
