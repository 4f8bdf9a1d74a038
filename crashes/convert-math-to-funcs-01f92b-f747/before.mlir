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
    %0 = math.ctlz %in : i32
    linalg.yield %0 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs{convert-ctlz=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
