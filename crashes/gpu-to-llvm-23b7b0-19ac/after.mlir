llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: vector<[1]xi32>, %arg6: i64) {
  %0 = builtin.unrealized_conversion_cast %arg6 : i64 to index
  %1 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %2 = llvm.insertvalue %arg0, %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %3 = llvm.insertvalue %arg1, %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %4 = llvm.insertvalue %arg2, %3[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %5 = llvm.insertvalue %arg3, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %6 = llvm.insertvalue %arg4, %5[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %7 = builtin.unrealized_conversion_cast %6 : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> to memref<1xi32>
  %8 = llvm.intr.stepvector : vector<[1]xi64>
  %9 = llvm.mlir.poison : vector<[1]xi64>
  %10 = llvm.mlir.constant(0 : i32) : i32
  %11 = llvm.insertelement %arg6, %9[%10 : i32] : vector<[1]xi64>
  %12 = llvm.icmp "slt" %8, %11 : vector<[1]xi64>
  vector.transfer_write %arg5, %7[%0], %12 : vector<[1]xi32>, memref<1xi32>
  llvm.return
}
