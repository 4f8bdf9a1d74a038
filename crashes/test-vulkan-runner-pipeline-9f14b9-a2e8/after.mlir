llvm.func @f(%arg0: i96, %arg1: i96) -> i96 {
  %0 = llvm.sdiv %arg0, %arg1 : i96
  %1 = llvm.mul %0, %arg1 : i96
  %2 = llvm.icmp "ne" %arg0, %1 : i96
  %3 = llvm.mlir.constant(0 : i96) : i96
  %4 = llvm.icmp "slt" %arg0, %3 : i96
  %5 = llvm.icmp "slt" %arg1, %3 : i96
  %6 = llvm.icmp "ne" %4, %5 : i1
  %7 = llvm.and %2, %6 : i1
  %8 = llvm.mlir.constant(18446744073709551615 : i96) : i96
  %9 = llvm.add %0, %8 : i96
  %10 = llvm.select %7, %9, %0 : i1, i96
  llvm.return %10 : i96
}
