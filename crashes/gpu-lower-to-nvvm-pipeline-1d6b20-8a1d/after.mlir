llvm.func @f(%arg0: !llvm.struct<(bf16, bf16)>) -> bf16 {
  %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(bf16, bf16)> 
  %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(bf16, bf16)> 
  %2 = llvm.fmul %0, %0 : bf16
  %3 = llvm.fmul %1, %1 : bf16
  %4 = llvm.fadd %2, %3 : bf16
  %5 = llvm.intr.sqrt(%4) : (bf16) -> bf16
  llvm.return %5 : bf16
}
