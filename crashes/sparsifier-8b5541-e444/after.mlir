llvm.func @f(%arg0: i64, %arg1: i64) -> i64 {
  %0 = llvm.add %arg0, %arg0 overflow<nsw> : i64
  %1 = llvm.add %0, %arg1 overflow<nsw> : i64
  llvm.return %1 : i64
}
