#map = affine_map<()[s0] -> (1, s0)>
#map1 = affine_map<()[s0, s1] -> (s0 - s1)>
#map2 = affine_map<()[s0] -> (s0 - 1)>
#map3 = affine_map<()[s0] -> ((s0 - 1) ceildiv 3)>
#map4 = affine_map<()[s0] -> ((s0 - 1) ceildiv 3 + 1)>
#map5 = affine_map<(d0, d1, d2) -> (-d1, d2, d0 ceildiv 3)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map7 = affine_map<()[s0, s1] -> (s0 - s1 - 1)>
#map8 = affine_map<()[s0] -> (s0 ceildiv 3)>
#map9 = affine_map<()[s0, s1] -> ((s0 - s1 - 1) ceildiv 3)>
#map10 = affine_map<()[s0, s1] -> ((s0 - s1 - 1) ceildiv 3 + 1)>
func.func @f(%arg0: tensor<?x?x1xi32>, %arg1: tensor<1x?x?xi32>) -> tensor<?x?x1xi32> {
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg1, %c1 : tensor<1x?x?xi32>
  %c2 = arith.constant 2 : index
  %dim_0 = tensor.dim %arg1, %c2 : tensor<1x?x?xi32>
  %c0 = arith.constant 0 : index
  %dim_1 = tensor.dim %arg0, %c0 : tensor<?x?x1xi32>
  %c1_2 = arith.constant 1 : index
  %dim_3 = tensor.dim %arg0, %c1_2 : tensor<?x?x1xi32>
  %0 = affine.min #map()[%dim_1]
  %1 = affine.apply #map1()[%dim_1, %0]
  %2 = affine.apply #map2()[%0]
  %3 = affine.apply #map2()[%dim]
  %4 = affine.apply #map2()[%dim]
  %5 = affine.apply #map3()[%0]
  %6 = affine.apply #map4()[%0]
  %7 = affine.apply #map2()[%0]
  %8 = affine.apply #map2()[%dim]
  %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [1, %dim, %6] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x?x?xi32>
  %extracted_slice_4 = tensor.extract_slice %arg0[0, 0, 0] [%0, %dim, 1] [1, 1, 1] : tensor<?x?x1xi32> to tensor<?x?x1xi32>
  %9 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x?x?xi32>) outs(%extracted_slice_4 : tensor<?x?x1xi32>) attrs =  {root} {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?x?x1xi32>
  %10 = affine.apply #map2()[%0]
  %11 = affine.apply #map2()[%dim]
  %12 = affine.apply #map2()[%0]
  %13 = affine.apply #map2()[%dim]
  %inserted_slice = tensor.insert_slice %9 into %arg0[0, 0, 0] [%0, %dim, 1] [1, 1, 1] : tensor<?x?x1xi32> into tensor<?x?x1xi32>
  %14 = affine.apply #map7()[%dim_1, %0]
  %15 = affine.apply #map2()[%dim]
  %16 = affine.apply #map2()[%dim]
  %17 = affine.apply #map8()[%0]
  %18 = affine.apply #map9()[%dim_1, %0]
  %19 = affine.apply #map10()[%dim_1, %0]
  %20 = affine.apply #map7()[%dim_1, %0]
  %21 = affine.apply #map1()[%dim_1, %0]
  %22 = affine.apply #map2()[%dim]
  %extracted_slice_5 = tensor.extract_slice %arg1[0, 0, %17] [1, %dim, %19] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x?x?xi32>
  %extracted_slice_6 = tensor.extract_slice %inserted_slice[%0, 0, 0] [%21, %dim, 1] [1, 1, 1] : tensor<?x?x1xi32> to tensor<?x?x1xi32>
  %23 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice_5 : tensor<1x?x?xi32>) outs(%extracted_slice_6 : tensor<?x?x1xi32>) attrs =  {root} {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?x?x1xi32>
  %24 = affine.apply #map7()[%dim_1, %0]
  %25 = affine.apply #map2()[%dim]
  %26 = affine.apply #map7()[%dim_1, %0]
  %27 = affine.apply #map1()[%dim_1, %0]
  %28 = affine.apply #map2()[%dim]
  %inserted_slice_7 = tensor.insert_slice %23 into %inserted_slice[%0, 0, 0] [%27, %dim, 1] [1, 1, 1] : tensor<?x?x1xi32> into tensor<?x?x1xi32>
  return %inserted_slice_7 : tensor<?x?x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
    transform.yield 
  }
}
