func.func @f(%arg0: memref<2xi1>, %arg1: vector<2xi1>, %arg2: index) {
  %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
  %1 = builtin.unrealized_conversion_cast %arg0 : memref<2xi1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i1
  llvm.store %arg1, %3 {alignment = 1 : i64} : vector<2xi1>, !llvm.ptr
  return
}
