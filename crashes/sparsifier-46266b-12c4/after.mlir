llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64) -> !llvm.struct<(ptr, ptr, i64)> {
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %4 = llvm.insertvalue %arg3, %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %5 = llvm.insertvalue %arg4, %4[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %6 = llvm.mlir.constant(1 : index) : i64
  %7 = llvm.mlir.constant(0 : index) : i64
  %8 = llvm.mlir.constant(1 : index) : i64
  %9 = llvm.mlir.zero : !llvm.ptr
  %10 = llvm.getelementptr %9[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %11 = llvm.ptrtoint %10 : !llvm.ptr to i64
  %12 = llvm.mlir.constant(64 : index) : i64
  %13 = llvm.add %11, %12 : i64
  %14 = llvm.call @malloc(%13) : (i64) -> !llvm.ptr
  %15 = llvm.ptrtoint %14 : !llvm.ptr to i64
  %16 = llvm.mlir.constant(1 : index) : i64
  %17 = llvm.sub %12, %16 : i64
  %18 = llvm.add %15, %17 : i64
  %19 = llvm.urem %18, %12 : i64
  %20 = llvm.sub %18, %19 : i64
  %21 = llvm.inttoptr %20 : i64 to !llvm.ptr
  %22 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %23 = llvm.insertvalue %14, %22[0] : !llvm.struct<(ptr, ptr, i64)> 
  %24 = llvm.insertvalue %21, %23[1] : !llvm.struct<(ptr, ptr, i64)> 
  %25 = llvm.mlir.constant(0 : index) : i64
  %26 = llvm.insertvalue %25, %24[2] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.br ^bb1(%7 : i64)
^bb1(%27: i64):  // 2 preds: ^bb0, ^bb2
  %28 = llvm.icmp "slt" %27, %6 : i64
  llvm.cond_br %28, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  %29 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %30 = llvm.getelementptr inbounds|nuw %29[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %31 = llvm.load %30 : !llvm.ptr -> i64
  %32 = llvm.extractvalue %26[1] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.store %31, %32 : i64, !llvm.ptr
  %33 = llvm.add %27, %6 : i64
  llvm.br ^bb1(%33 : i64)
^bb3:  // pred: ^bb1
  llvm.return %26 : !llvm.struct<(ptr, ptr, i64)>
}
