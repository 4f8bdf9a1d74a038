func.func @f() -> f32 {
  %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %1 = llvm.mlir.constant(0x7FC00000 : f32) : f32
  %2 = llvm.fadd %1, %1 : f32
  return %2 : f32
}
