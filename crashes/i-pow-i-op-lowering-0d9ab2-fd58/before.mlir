#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: i32, %arg4: tensor<?xi32>, %arg5: i32) -> (tensor<?xi32>, tensor<i32>) {
  %cst = arith.constant dense<2> : tensor<i32>
  %cst_0 = arith.constant dense<39> : tensor<i32>
  %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %cst, %arg1 : tensor<?xi32>, tensor<i32>, tensor<i32>) outs(%cst_0, %arg2 : tensor<i32>, tensor<i32>) {
  ^bb0(%in: i32, %in_1: i32, %in_2: i32, %out: i32, %out_3: i32):
    %c0_i32 = arith.constant 0 : i32
    %2 = math.ipowi %in_1, %in_1 : i32
    %3 = math.ipowi %2, %arg3 : i32
    %4 = arith.xori %in_1, %3 : i32
    %5 = math.ipowi %c0_i32, %4 : i32
    %6 = arith.addi %out, %5 overflow<nsw> : i32
    %c2_i32 = arith.constant 2 : i32
    %c16_i32 = arith.constant 16 : i32
    %7 = math.ipowi %c2_i32, %c16_i32 : i32
    %8 = arith.addi %7, %out_3 overflow<nuw> : i32
    linalg.yield %6, %8 : i32, i32
  } -> (tensor<i32>, tensor<i32>)
  %1:2 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%0#0 : tensor<i32>) outs(%arg4, %arg4 : tensor<?xi32>, tensor<?xi32>) {
  ^bb0(%in: i32, %out: i32, %out_1: i32):
    %2 = math.ipowi %in, %in : i32
    %3 = arith.shrui %in, %2 : i32
    %c20_i32 = arith.constant 20 : i32
    %4 = math.ipowi %3, %c20_i32 : i32
    %5 = math.ipowi %in, %4 : i32
    %6 = math.ipowi %5, %5 : i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %7 = math.ipowi %c0_i32, %c16_i32 : i32
    %8 = math.ipowi %c0_i32, %arg5 : i32
    linalg.yield %6, %8 : i32, i32
  } -> (tensor<?xi32>, tensor<?xi32>)
  return %1#0, %cst_0 : tensor<?xi32>, tensor<i32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
