#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
func.func @f(%arg0: memref<1xi32>, %arg1: memref<1xi32>, %arg2: memref<1xi32>, %arg3: memref<1xi32>, %arg4: memref<i32>) {
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : memref<1xi32>) outs(%arg1 : memref<1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %0 = arith.muli %in, %in : i32
    %1 = arith.uitofp %0 : i32 to f16
    %2 = arith.fptosi %1 : f16 to i32
    %3 = arith.addi %2, %out : i32
    %4 = math.cttz %3 : i32
    linalg.yield %4 : i32
  }
  linalg.transpose ins(%arg1 : memref<1xi32>) outs(%arg2 : memref<1xi32>) permutation = [0] 
  linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel"]} ins(%arg2, %arg4 : memref<1xi32>, memref<i32>) outs(%arg3 : memref<1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    %0 = func.call @__mlir_math_ctlz_i32(%in) : (i32) -> i32
    linalg.yield %0 : i32
  }
  return
}
func.func private @__mlir_math_ctlz_i32(%arg0: i32) -> i32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  %c32_i32 = arith.constant 32 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.cmpi eq, %arg0, %c0_i32 : i32
  %1 = scf.if %0 -> (i32) {
    scf.yield %c32_i32 : i32
  } else {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c32 = arith.constant 32 : index
    %c0_i32_0 = arith.constant 0 : i32
    %2:2 = scf.for %arg1 = %c1 to %c32 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c0_i32_0) -> (i32, i32) {
      %3 = arith.cmpi slt, %arg2, %c0_i32 : i32
      %4:2 = scf.if %3 -> (i32, i32) {
        scf.yield %arg2, %arg3 : i32, i32
      } else {
        %5 = arith.addi %arg3, %c1_i32 : i32
        %6 = arith.shli %arg2, %c1_i32 : i32
        scf.yield %6, %5 : i32, i32
      }
      scf.yield %4#0, %4#1 : i32, i32
    }
    scf.yield %2#1 : i32
  }
  return %1 : i32
}
