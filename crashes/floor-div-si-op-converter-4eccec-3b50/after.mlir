llvm.func @f(%arg0: i128, %arg1: i128) -> i128 {
  %0 = llvm.sdiv %arg1, %arg0 : i128
  %1 = llvm.mul %0, %arg0 : i128
  %2 = llvm.icmp "ne" %arg1, %1 : i128
  %3 = llvm.mlir.constant(0 : i128) : i128
  %4 = llvm.icmp "slt" %arg1, %3 : i128
  %5 = llvm.icmp "slt" %arg0, %3 : i128
  %6 = llvm.icmp "ne" %4, %5 : i1
  %7 = llvm.and %2, %6 : i1
  %8 = llvm.mlir.constant(18446744073709551615 : i128) : i128
  %9 = llvm.add %0, %8 : i128
  %10 = llvm.select %7, %9, %0 : i1, i128
  llvm.return %10 : i128
}
