#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> tensor<f32> {
  %mapped = linalg.map ins(%arg1, %arg1 : tensor<f32>, tensor<f32>) outs(%arg1 : tensor<f32>)
    (%in: f32, %in_0: f32, %init: f32) {
      linalg.yield %in_0 : f32
    }
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg2 : tensor<f32>) outs(%arg3 : tensor<f32>) {
  ^bb0(%in: f32, %out: f32):
    %2 = arith.fptosi %out : f32 to i8
    %3 = arith.uitofp %2 : i8 to f32
    %4 = arith.fptosi %in : f32 to i64
    %5 = func.call @__mlir_math_fpowi_f32_i64(%3, %4) : (f32, i64) -> f32
    linalg.yield %5 : f32
  } -> tensor<f32>
  %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg0, %mapped : tensor<f32>, tensor<f32>) outs(%0 : tensor<f32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %2 = arith.fptosi %in_0 : f32 to i8
    %3 = arith.uitofp %2 : i8 to f32
    linalg.yield %3 : f32
  } -> tensor<f32>
  return %1 : tensor<f32>
}
func.func private @__mlir_math_fpowi_f32_i64(%arg0: f32, %arg1: i64) -> f32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  %cst = arith.constant 1.000000e+00 : f32
  %c0_i64 = arith.constant 0 : i64
  %c1_i64 = arith.constant 1 : i64
  %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
  %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
  %0 = arith.cmpi eq, %arg1, %c0_i64 : i64
  cf.cond_br %0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  return %cst : f32
^bb2:  // pred: ^bb0
  %1 = arith.cmpi sle, %arg1, %c0_i64 : i64
  %2 = arith.cmpi eq, %arg1, %c-9223372036854775808_i64 : i64
  %3 = arith.subi %c0_i64, %arg1 : i64
  %4 = arith.select %1, %3, %arg1 : i64
  %5 = arith.select %2, %c9223372036854775807_i64, %4 : i64
  cf.br ^bb3(%cst, %arg0, %5 : f32, f32, i64)
^bb3(%6: f32, %7: f32, %8: i64):  // 2 preds: ^bb2, ^bb6
  %9 = arith.andi %8, %c1_i64 : i64
  %10 = arith.cmpi ne, %9, %c0_i64 : i64
  cf.cond_br %10, ^bb4, ^bb5(%6 : f32)
^bb4:  // pred: ^bb3
  %11 = arith.mulf %6, %7 : f32
  cf.br ^bb5(%11 : f32)
^bb5(%12: f32):  // 2 preds: ^bb3, ^bb4
  %13 = arith.shrui %8, %c1_i64 : i64
  %14 = arith.cmpi eq, %13, %c0_i64 : i64
  cf.cond_br %14, ^bb7(%12 : f32), ^bb6
^bb6:  // pred: ^bb5
  %15 = arith.mulf %7, %7 : f32
  cf.br ^bb3(%12, %15, %13 : f32, f32, i64)
^bb7(%16: f32):  // pred: ^bb5
  cf.cond_br %2, ^bb8, ^bb9(%16 : f32)
^bb8:  // pred: ^bb7
  %17 = arith.mulf %16, %arg0 : f32
  cf.br ^bb9(%17 : f32)
^bb9(%18: f32):  // 2 preds: ^bb7, ^bb8
  cf.cond_br %1, ^bb10, ^bb11(%18 : f32)
^bb10:  // pred: ^bb9
  %19 = arith.divf %cst, %18 : f32
  cf.br ^bb11(%19 : f32)
^bb11(%20: f32):  // 2 preds: ^bb9, ^bb10
  return %20 : f32
}
