llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i32, %arg6: !llvm.ptr, %arg7: !llvm.ptr, %arg8: i64) -> !llvm.struct<(ptr, ptr, i64)> {
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %1 = llvm.insertvalue %arg6, %0[0] : !llvm.struct<(ptr, ptr, i64)> 
  %2 = llvm.insertvalue %arg7, %1[1] : !llvm.struct<(ptr, ptr, i64)> 
  %3 = llvm.insertvalue %arg8, %2[2] : !llvm.struct<(ptr, ptr, i64)> 
  %4 = llvm.mlir.constant(1 : index) : i64
  %5 = llvm.mlir.constant(2 : index) : i64
  %6 = llvm.mlir.constant(0 : index) : i64
  %7 = llvm.mlir.constant(1 : index) : i64
  %8 = llvm.mlir.zero : !llvm.ptr
  %9 = llvm.getelementptr %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %10 = llvm.ptrtoint %9 : !llvm.ptr to i64
  %11 = llvm.mlir.constant(64 : index) : i64
  %12 = llvm.add %10, %11 : i64
  %13 = llvm.call @malloc(%12) : (i64) -> !llvm.ptr
  %14 = llvm.ptrtoint %13 : !llvm.ptr to i64
  %15 = llvm.mlir.constant(1 : index) : i64
  %16 = llvm.sub %11, %15 : i64
  %17 = llvm.add %14, %16 : i64
  %18 = llvm.urem %17, %11 : i64
  %19 = llvm.sub %17, %18 : i64
  %20 = llvm.inttoptr %19 : i64 to !llvm.ptr
  %21 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %22 = llvm.insertvalue %13, %21[0] : !llvm.struct<(ptr, ptr, i64)> 
  %23 = llvm.insertvalue %20, %22[1] : !llvm.struct<(ptr, ptr, i64)> 
  %24 = llvm.mlir.constant(0 : index) : i64
  %25 = llvm.insertvalue %24, %23[2] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.br ^bb1(%6 : i64)
^bb1(%26: i64):  // 2 preds: ^bb0, ^bb2
  %27 = llvm.icmp "slt" %26, %5 : i64
  llvm.cond_br %27, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  %28 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64)> 
  %29 = llvm.load %28 : !llvm.ptr -> i32
  %30 = llvm.ashr %arg5, %29 : i32
  %31 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.store %30, %31 : i32, !llvm.ptr
  %32 = llvm.extractvalue %25[1] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.store %30, %32 : i32, !llvm.ptr
  %33 = llvm.add %26, %4 : i64
  llvm.br ^bb1(%33 : i64)
^bb3:  // pred: ^bb1
  llvm.return %25 : !llvm.struct<(ptr, ptr, i64)>
}
