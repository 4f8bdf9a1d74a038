llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @f(%arg0: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64)> 
  %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64)> 
  %3 = llvm.mlir.constant(0 : index) : i64
  %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64)> 
  %5 = llvm.mlir.constant(1 : index) : i64
  %6 = llvm.mlir.zero : !llvm.ptr
  %7 = llvm.getelementptr %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
  %9 = llvm.mlir.constant(32 : index) : i64
  %10 = llvm.add %8, %9 : i64
  %11 = llvm.call @malloc(%10) : (i64) -> !llvm.ptr
  %12 = llvm.ptrtoint %11 : !llvm.ptr to i64
  %13 = llvm.mlir.constant(1 : index) : i64
  %14 = llvm.sub %9, %13 : i64
  %15 = llvm.add %12, %14 : i64
  %16 = llvm.urem %15, %9 : i64
  %17 = llvm.sub %15, %16 : i64
  %18 = llvm.inttoptr %17 : i64 to !llvm.ptr
  %19 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %20 = llvm.insertvalue %11, %19[0] : !llvm.struct<(ptr, ptr, i64)> 
  %21 = llvm.insertvalue %18, %20[1] : !llvm.struct<(ptr, ptr, i64)> 
  %22 = llvm.mlir.constant(0 : index) : i64
  %23 = llvm.insertvalue %22, %21[2] : !llvm.struct<(ptr, ptr, i64)> 
  %24 = llvm.mlir.constant(1 : index) : i64
  %25 = llvm.mlir.zero : !llvm.ptr
  %26 = llvm.getelementptr %25[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %27 = llvm.ptrtoint %26 : !llvm.ptr to i64
  %28 = llvm.mul %24, %27 : i64
  %29 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64)> 
  %30 = llvm.extractvalue %4[2] : !llvm.struct<(ptr, ptr, i64)> 
  %31 = llvm.getelementptr %29[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %32 = llvm.extractvalue %23[1] : !llvm.struct<(ptr, ptr, i64)> 
  %33 = llvm.extractvalue %23[2] : !llvm.struct<(ptr, ptr, i64)> 
  %34 = llvm.getelementptr %32[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  "llvm.intr.memcpy"(%34, %31, %28) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %35 = llvm.extractvalue %23[0] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.return %35 : !llvm.ptr
}
