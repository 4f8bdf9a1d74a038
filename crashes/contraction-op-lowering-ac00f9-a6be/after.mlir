#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: vector<[1]x1x1xi32>, %arg1: vector<[1]x1xi32>, %arg2: vector<1x1xi32>) -> vector<[1]x1xi32> {
  %0 = builtin.unrealized_conversion_cast %arg2 : vector<1x1xi32> to !llvm.array<1 x vector<1xi32>>
  %cst = arith.constant dense<0> : vector<[1]xi32>
  %cst_0 = arith.constant dense<0> : vector<1xi32>
  %cst_1 = arith.constant dense<0> : vector<[1]x1xi32>
  %1 = vector.extract %arg0[0, 0] : vector<1xi32> from vector<[1]x1x1xi32>
  %2 = vector.insert %1, %cst_1 [0] : vector<1xi32> into vector<[1]x1xi32>
  %3 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<1xi32>> 
  %4 = llvm.mlir.constant(0 : i64) : i64
  %5 = llvm.extractelement %3[%4 : i64] : vector<1xi32>
  %6 = llvm.mlir.constant(0 : i64) : i64
  %7 = llvm.insertelement %5, %cst_0[%6 : i64] : vector<1xi32>
  %8 = vector.extract %arg1[0, 0] : i32 from vector<[1]x1xi32>
  %9 = llvm.mlir.constant(0 : i64) : i64
  %10 = llvm.insertelement %8, %cst[%9 : i64] : vector<[1]xi32>
  %11 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"], kind = #vector.kind<add>} %2, %7, %10 : vector<[1]x1xi32>, vector<1xi32> into vector<[1]xi32>
  %12 = llvm.mlir.constant(0 : i64) : i64
  %13 = llvm.extractelement %11[%12 : i64] : vector<[1]xi32>
  %14 = llvm.mlir.constant(0 : i64) : i64
  %15 = llvm.insertelement %13, %cst_0[%14 : i64] : vector<1xi32>
  %16 = vector.insert %15, %cst_1 [0] : vector<1xi32> into vector<[1]x1xi32>
  return %16 : vector<[1]x1xi32>
}
