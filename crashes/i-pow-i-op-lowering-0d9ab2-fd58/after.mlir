#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: i32, %arg4: tensor<?xi32>, %arg5: i32) -> (tensor<?xi32>, tensor<i32>) {
  %cst = arith.constant dense<2> : tensor<i32>
  %cst_0 = arith.constant dense<39> : tensor<i32>
  %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %cst, %arg1 : tensor<?xi32>, tensor<i32>, tensor<i32>) outs(%cst_0, %arg2 : tensor<i32>, tensor<i32>) {
  ^bb0(%in: i32, %in_1: i32, %in_2: i32, %out: i32, %out_3: i32):
    %c0_i32 = arith.constant 0 : i32
    %2 = func.call @__mlir_math_ipowi_i32(%in_1, %in_1) : (i32, i32) -> i32
    %3 = func.call @__mlir_math_ipowi_i32(%2, %arg3) : (i32, i32) -> i32
    %4 = arith.xori %in_1, %3 : i32
    %5 = func.call @__mlir_math_ipowi_i32(%c0_i32, %4) : (i32, i32) -> i32
    %6 = arith.addi %out, %5 overflow<nsw> : i32
    %c2_i32 = arith.constant 2 : i32
    %c16_i32 = arith.constant 16 : i32
    %c65536_i32 = arith.constant 65536 : i32
    %7 = arith.addi %c65536_i32, %out_3 overflow<nuw> : i32
    linalg.yield %6, %7 : i32, i32
  } -> (tensor<i32>, tensor<i32>)
  %1:2 = linalg.generic {indexing_maps = [#map1, #map, #map], iterator_types = ["parallel"]} ins(%0#0 : tensor<i32>) outs(%arg4, %arg4 : tensor<?xi32>, tensor<?xi32>) {
  ^bb0(%in: i32, %out: i32, %out_1: i32):
    %2 = func.call @__mlir_math_ipowi_i32(%in, %in) : (i32, i32) -> i32
    %3 = arith.shrui %in, %2 : i32
    %c20_i32 = arith.constant 20 : i32
    %4 = func.call @__mlir_math_ipowi_i32(%3, %c20_i32) : (i32, i32) -> i32
    %5 = func.call @__mlir_math_ipowi_i32(%in, %4) : (i32, i32) -> i32
    %6 = func.call @__mlir_math_ipowi_i32(%5, %5) : (i32, i32) -> i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %7 = func.call @__mlir_math_ipowi_i32(%c0_i32, %arg5) : (i32, i32) -> i32
    linalg.yield %6, %7 : i32, i32
  } -> (tensor<?xi32>, tensor<?xi32>)
  return %1#0, %cst_0 : tensor<?xi32>, tensor<i32>
}
func.func private @__mlir_math_ipowi_i32(%arg0: i32, %arg1: i32) -> i32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %c-1_i32 = arith.constant -1 : i32
  %0 = arith.cmpi eq, %arg1, %c0_i32 : i32
  cf.cond_br %0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  return %c1_i32 : i32
^bb2:  // pred: ^bb0
  %1 = arith.cmpi sle, %arg1, %c0_i32 : i32
  cf.cond_br %1, ^bb3, ^bb12(%c1_i32, %arg0, %arg1 : i32, i32, i32)
^bb3:  // pred: ^bb2
  %2 = arith.cmpi eq, %arg0, %c0_i32 : i32
  cf.cond_br %2, ^bb4, ^bb5
^bb4:  // pred: ^bb3
  %3 = arith.divsi %c1_i32, %c0_i32 : i32
  return %3 : i32
^bb5:  // pred: ^bb3
  %4 = arith.cmpi eq, %arg0, %c1_i32 : i32
  cf.cond_br %4, ^bb6, ^bb7
^bb6:  // pred: ^bb5
  return %c1_i32 : i32
^bb7:  // pred: ^bb5
  %5 = arith.cmpi eq, %arg0, %c-1_i32 : i32
  cf.cond_br %5, ^bb8, ^bb11
^bb8:  // pred: ^bb7
  %6 = arith.andi %arg1, %c1_i32 : i32
  %7 = arith.cmpi ne, %6, %c0_i32 : i32
  cf.cond_br %7, ^bb9, ^bb10
^bb9:  // pred: ^bb8
  return %c-1_i32 : i32
^bb10:  // pred: ^bb8
  return %c1_i32 : i32
^bb11:  // pred: ^bb7
  return %c0_i32 : i32
^bb12(%8: i32, %9: i32, %10: i32):  // 2 preds: ^bb2, ^bb16
  %11 = arith.andi %10, %c1_i32 : i32
  %12 = arith.cmpi ne, %11, %c0_i32 : i32
  cf.cond_br %12, ^bb13, ^bb14(%8 : i32)
^bb13:  // pred: ^bb12
  %13 = arith.muli %8, %9 : i32
  cf.br ^bb14(%13 : i32)
^bb14(%14: i32):  // 2 preds: ^bb12, ^bb13
  %15 = arith.shrui %10, %c1_i32 : i32
  %16 = arith.cmpi eq, %15, %c0_i32 : i32
  cf.cond_br %16, ^bb15, ^bb16
^bb15:  // pred: ^bb14
  return %14 : i32
^bb16:  // pred: ^bb14
  %17 = arith.muli %9, %9 : i32
  cf.br ^bb12(%14, %17, %15 : i32, i32, i32)
}
