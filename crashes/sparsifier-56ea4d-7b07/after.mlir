llvm.mlir.global private constant @__constant_xf32(0.000000e+00 : f32) {addr_space = 0 : i32, alignment = 64 : i64} : f32
llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) -> !llvm.struct<(ptr, ptr, i64)> {
  %0 = llvm.mlir.constant(1 : index) : i64
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %3 = llvm.ptrtoint %2 : !llvm.ptr to i64
  %4 = llvm.mlir.addressof @__constant_xf32 : !llvm.ptr
  %5 = llvm.getelementptr %4[0] : (!llvm.ptr) -> !llvm.ptr, f32
  %6 = llvm.mlir.constant(3735928559 : index) : i64
  %7 = llvm.inttoptr %6 : i64 to !llvm.ptr
  %8 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
  %9 = llvm.insertvalue %7, %8[0] : !llvm.struct<(ptr, ptr, i64)> 
  %10 = llvm.insertvalue %5, %9[1] : !llvm.struct<(ptr, ptr, i64)> 
  %11 = llvm.mlir.constant(0 : index) : i64
  %12 = llvm.insertvalue %11, %10[2] : !llvm.struct<(ptr, ptr, i64)> 
  llvm.return %12 : !llvm.struct<(ptr, ptr, i64)>
}
