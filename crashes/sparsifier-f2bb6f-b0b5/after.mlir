llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64) -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> {
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %1 = llvm.insertvalue %arg5, %0[0] : !llvm.struct<(ptr, ptr, i64)> 
  %2 = llvm.insertvalue %arg6, %1[1] : !llvm.struct<(ptr, ptr, i64)> 
  %3 = llvm.insertvalue %arg7, %2[2] : !llvm.struct<(ptr, ptr, i64)> 
  %4 = llvm.mlir.constant(1 : index) : i64
  %5 = llvm.mlir.constant(2 : index) : i64
  %6 = llvm.mlir.constant(0 : index) : i64
  %7 = llvm.mlir.constant(2 : index) : i64
  %8 = llvm.mlir.constant(1 : index) : i64
  %9 = llvm.mlir.zero : !llvm.ptr
  %10 = llvm.getelementptr %9[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i32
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
  %22 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %23 = llvm.insertvalue %14, %22[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %24 = llvm.insertvalue %21, %23[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %25 = llvm.mlir.constant(0 : index) : i64
  %26 = llvm.insertvalue %25, %24[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %27 = llvm.insertvalue %7, %26[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %28 = llvm.insertvalue %8, %27[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  llvm.br ^bb1(%6 : i64)
^bb1(%29: i64):  // 2 preds: ^bb0, ^bb2
  %30 = llvm.icmp "slt" %29, %5 : i64
  llvm.cond_br %30, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  %31 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64)> 
  %32 = llvm.load %31 : !llvm.ptr -> i32
  %33 = llvm.add %32, %32 : i32
  %34 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.store %33, %34 : i32, !llvm.ptr
  %35 = llvm.extractvalue %28[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %36 = llvm.getelementptr inbounds|nuw %35[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %33, %36 : i32, !llvm.ptr
  %37 = llvm.add %29, %4 : i64
  llvm.br ^bb1(%37 : i64)
^bb3:  // pred: ^bb1
  llvm.return %28 : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
}
