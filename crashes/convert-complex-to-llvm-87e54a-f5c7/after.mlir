func.func @f(%arg0: complex<bf16>) -> bf16 {
  %0 = builtin.unrealized_conversion_cast %arg0 : complex<bf16> to !llvm.struct<(bf16, bf16)>
  %1 = llvm.extractvalue %0[0] : !llvm.struct<(bf16, bf16)> 
  %2 = llvm.extractvalue %0[1] : !llvm.struct<(bf16, bf16)> 
  %3 = llvm.fmul %1, %1 : bf16
  %4 = llvm.fmul %2, %2 : bf16
  %5 = llvm.fadd %3, %4 : bf16
  %6 = llvm.intr.sqrt(%5) : (bf16) -> bf16
  return %6 : bf16
}
