#map = affine_map<() -> (1 floordiv 0)>
#map1 = affine_map<() -> (-1 floordiv 0)>
#map2 = affine_map<() -> ((1 floordiv 0 + -1 floordiv 0 - 1) floordiv (-1 floordiv 0))>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> ((1 floordiv 0) mod ((1 floordiv 0 + -1 floordiv 0 - 1) floordiv (-1 floordiv 0)))>
#map5 = affine_map<() -> ((1 floordiv 0 + -1 floordiv 0 - 1) floordiv (-1 floordiv 0) - (1 floordiv 0) mod ((1 floordiv 0 + -1 floordiv 0 - 1) floordiv (-1 floordiv 0)))>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %low_size, %high_size, %split_point = transform.structured.multitile_sizes %0 {dimension = 0 : i64, divisor = 0 : i64, target_size = 0 : i64} : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
func.func @f(%arg0: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = affine.apply #map()
  %1 = affine.apply #map1()
  %2 = affine.apply #map2()
  %3 = affine.apply #map3()
  %4 = affine.apply #map4()
  %5 = affine.apply #map5()
  %6 = affine.apply #map3()
  %7 = affine.apply #map3()
  %8 = arith.cmpi eq, %7, %c1 : index
  cf.assert %8, "could not compute dynamic multi-size tile shapes"
  %9 = affine.apply #map3()
  %10 = linalg.matmul ins(%arg0, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg0 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %10 : tensor<1x1xf32>
}
