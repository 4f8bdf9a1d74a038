func.func @f(%arg0: memref<1xi32>, %arg1: vector<2xi32>, %arg2: memref<2xi1>, %arg3: index, %arg4: vector<2xi1>) {
  %0 = builtin.unrealized_conversion_cast %arg0 : memref<1xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %1 = builtin.unrealized_conversion_cast %arg3 : index to i64
  %2 = builtin.unrealized_conversion_cast %arg2 : memref<2xi1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %4 = llvm.getelementptr %3[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i1
  %5 = llvm.load %4 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi1>
  %6 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %7 = llvm.getelementptr %6[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i1
  %8 = "llvm.intr.masked.expandload"(%7, %5, %arg4) : (!llvm.ptr, vector<2xi1>, vector<2xi1>) -> vector<2xi1>
  %9 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %10 = llvm.getelementptr %9[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  "llvm.intr.masked.compressstore"(%arg1, %10, %8) : (vector<2xi32>, !llvm.ptr, vector<2xi1>) -> ()
  return
}
