func.func @f(%arg0: memref<2xindex>, %arg1: memref<2xi1>, %arg2: vector<2xi1>, %arg3: index) -> vector<2xindex> {
  %0 = builtin.unrealized_conversion_cast %arg0 : memref<2xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %1 = builtin.unrealized_conversion_cast %arg3 : index to i64
  %2 = builtin.unrealized_conversion_cast %arg1 : memref<2xi1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %3 = ub.poison : vector<2xindex>
  %4 = builtin.unrealized_conversion_cast %3 : vector<2xindex> to vector<2xi64>
  %5 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %6 = llvm.getelementptr %5[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i1
  %7 = llvm.intr.masked.load %6, %arg2, %arg2 {alignment = 1 : i32} : (!llvm.ptr, vector<2xi1>, vector<2xi1>) -> vector<2xi1>
  %8 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %9 = llvm.getelementptr %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %10 = llvm.intr.masked.load %9, %7, %4 {alignment = 8 : i32} : (!llvm.ptr, vector<2xi1>, vector<2xi64>) -> vector<2xi64>
  %11 = builtin.unrealized_conversion_cast %10 : vector<2xi64> to vector<2xindex>
  return %11 : vector<2xindex>
}
