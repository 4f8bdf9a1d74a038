#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1 + 1)>
#map5 = affine_map<(d0, d1) -> (d0 + 1)>
#map6 = affine_map<(d0, d1) -> (d0, d0, d1 ceildiv 3)>
#map7 = affine_map<(d0, d1) -> (d0, d1)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0 * 2 + d2, d1 * 2 + d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
func.func @f(%arg0: tensor<0x4x3xi32>, %arg1: tensor<0x?x?xi32>, %arg2: tensor<4x1xi8>, %arg3: tensor<4x1xi8>, %arg4: tensor<7x2xi8>, %arg5: tensor<1x2xf32>, %arg6: tensor<4x2xi8>, %arg7: tensor<5xi8>, %arg8: tensor<4x4x1xi8>) -> (tensor<4x1xi8>, tensor<4x1xi8>) {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<0x4x3xi32>, tensor<0x?x?xi32>) outs(%arg2 : tensor<4x1xi8>) {
  ^bb0(%in: i32, %in_0: i32, %out: i8):
    %4 = arith.extsi %out : i8 to i32
    %5 = arith.muli %in, %in_0 : i32
    %6 = arith.addi %5, %4 : i32
    %7 = arith.trunci %6 : i32 to i8
    linalg.yield %7 : i8
  } -> tensor<4x1xi8>
  %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<4x1xi8>) outs(%arg3 : tensor<4x1xi8>) {
  ^bb0(%in: i8, %out: i8):
    %4 = linalg.index 1 : index
    %5 = arith.shli %in, %in : i8
    %6 = func.call @__mlir_math_ctlz_i8(%5) : (i8) -> i8
    %7 = arith.index_cast %4 : index to i8
    %8 = arith.minui %6, %7 : i8
    linalg.yield %8 : i8
  } -> tensor<4x1xi8>
  %2 = linalg.generic {indexing_maps = [#map4, #map5, #map6, #map7], iterator_types = ["parallel", "parallel"]} ins(%arg6, %arg7, %arg8 : tensor<4x2xi8>, tensor<5xi8>, tensor<4x4x1xi8>) outs(%1 : tensor<4x1xi8>) {
  ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
    %4 = arith.sitofp %in : i8 to f32
    %5 = arith.cmpf one, %4, %4 : f32
    %6 = arith.select %5, %in_0, %in_1 : i8
    %7 = func.call @__mlir_math_ctlz_i8(%6) : (i8) -> i8
    linalg.yield %7 : i8
  } -> tensor<4x1xi8>
  %3 = linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg4, %arg5 : tensor<7x2xi8>, tensor<1x2xf32>) outs(%2 : tensor<4x1xi8>) {
  ^bb0(%in: i8, %in_0: f32, %out: i8):
    %4 = func.call @__mlir_math_ctlz_i8(%in) : (i8) -> i8
    %5 = arith.fptoui %in_0 : f32 to i8
    %6 = arith.muli %5, %4 : i8
    %7 = arith.addi %out, %6 : i8
    linalg.yield %7 : i8
  } -> tensor<4x1xi8>
  return %1, %3 : tensor<4x1xi8>, tensor<4x1xi8>
}
func.func private @__mlir_math_ctlz_i8(%arg0: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  %c8_i8 = arith.constant 8 : i8
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.cmpi eq, %arg0, %c0_i8 : i8
  %1 = scf.if %0 -> (i8) {
    scf.yield %c8_i8 : i8
  } else {
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c8 = arith.constant 8 : index
    %c0_i8_0 = arith.constant 0 : i8
    %2:2 = scf.for %arg1 = %c1 to %c8 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c0_i8_0) -> (i8, i8) {
      %3 = arith.cmpi slt, %arg2, %c0_i8 : i8
      %4:2 = scf.if %3 -> (i8, i8) {
        scf.yield %arg2, %arg3 : i8, i8
      } else {
        %5 = arith.addi %arg3, %c1_i8 : i8
        %6 = arith.shli %arg2, %c1_i8 : i8
        scf.yield %6, %5 : i8, i8
      }
      scf.yield %4#0, %4#1 : i8, i8
    }
    scf.yield %2#1 : i8
  }
  return %1 : i8
}
