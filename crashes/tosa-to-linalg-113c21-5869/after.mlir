#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f8E4M3FN>) -> tensor<i32> {
  %0 = tensor.empty() : tensor<i32>
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg0 : tensor<f8E4M3FN>) outs(%0 : tensor<i32>) {
  ^bb0(%in: f8E4M3FN, %out: i32):
    %2 = math.roundeven %in : f8E4M3FN
    %3 = arith.fptosi %2 : f8E4M3FN to i32
    %cst = arith.constant 0x7F : f8E4M3FN
    %cst_0 = arith.constant 0xFF : f8E4M3FN
    %4 = arith.cmpf ueq, %2, %cst : f8E4M3FN
    %5 = arith.cmpf ueq, %2, %cst_0 : f8E4M3FN
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %6 = arith.select %4, %c2147483647_i32, %3 : i32
    %7 = arith.select %5, %c-2147483648_i32, %6 : i32
    linalg.yield %7 : i32
  } -> tensor<i32>
  return %1 : tensor<i32>
}
