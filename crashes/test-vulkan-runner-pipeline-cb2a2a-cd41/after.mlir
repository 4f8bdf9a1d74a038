llvm.func @f(%arg0: !llvm.struct<(f64, f64)>) -> f64 {
  %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(f64, f64)> 
  %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(f64, f64)> 
  %2 = llvm.fmul %0, %0 : f64
  %3 = llvm.fmul %1, %1 : f64
  %4 = llvm.fadd %2, %3 : f64
  %5 = llvm.intr.sqrt(%4) : (f64) -> f64
  llvm.return %5 : f64
}
