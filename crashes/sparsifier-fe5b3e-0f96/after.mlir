llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64) -> !llvm.struct<(ptr, ptr, i64)> {
  %0 = llvm.mlir.constant(1 : index) : i64
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %3 = llvm.ptrtoint %2 : !llvm.ptr to i64
  %4 = llvm.mlir.constant(64 : index) : i64
  %5 = llvm.add %3, %4 : i64
  %6 = llvm.call @malloc(%5) : (i64) -> !llvm.ptr
  %7 = llvm.ptrtoint %6 : !llvm.ptr to i64
  %8 = llvm.mlir.constant(1 : index) : i64
  %9 = llvm.sub %4, %8 : i64
  %10 = llvm.add %7, %9 : i64
  %11 = llvm.urem %10, %4 : i64
  %12 = llvm.sub %10, %11 : i64
  %13 = llvm.inttoptr %12 : i64 to !llvm.ptr
  %14 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %15 = llvm.insertvalue %6, %14[0] : !llvm.struct<(ptr, ptr, i64)> 
  %16 = llvm.insertvalue %13, %15[1] : !llvm.struct<(ptr, ptr, i64)> 
  %17 = llvm.mlir.constant(0 : index) : i64
  %18 = llvm.insertvalue %17, %16[2] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.return %18 : !llvm.struct<(ptr, ptr, i64)>
}
