func.func @f(%arg0: vector<1x2xf32>, %arg1: vector<2x2xf32>) -> vector<1x2xf32> {
  %0 = builtin.unrealized_conversion_cast %arg1 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
  %1 = builtin.unrealized_conversion_cast %arg0 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
  %2 = ub.poison : vector<1x2xf32>
  %3 = builtin.unrealized_conversion_cast %2 : vector<1x2xf32> to !llvm.array<1 x vector<2xf32>>
  %4 = ub.poison : vector<4xf32>
  %5 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<2xf32>> 
  %6 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf32>> 
  %7 = llvm.shufflevector %6, %6 [0, 1, 0, 0] : vector<2xf32> 
  %8 = llvm.shufflevector %7, %4 [0, 1, 6, 7] : vector<4xf32> 
  %9 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf32>> 
  %10 = llvm.shufflevector %9, %9 [0, 1, 0, 0] : vector<2xf32> 
  %11 = llvm.shufflevector %10, %8 [4, 5, 0, 1] : vector<4xf32> 
  %12 = llvm.intr.matrix.multiply %5, %11 {lhs_columns = 2 : i32, lhs_rows = 1 : i32, rhs_columns = 2 : i32} : (vector<2xf32>, vector<4xf32>) -> vector<2xf32>
  %13 = llvm.insertvalue %12, %3[0] : !llvm.array<1 x vector<2xf32>> 
  %14 = builtin.unrealized_conversion_cast %13 : !llvm.array<1 x vector<2xf32>> to vector<1x2xf32>
  %15 = arith.addf %arg0, %14 : vector<1x2xf32>
  return %15 : vector<1x2xf32>
}
