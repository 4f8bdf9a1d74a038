llvm.func @printNewline()
llvm.func @printF32(f32)
func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) {
  %0 = llvm.mlir.constant(dense<-1.401300e-45> : vector<1xf32>) : vector<1xf32>
  %1 = llvm.select %arg1, %arg0, %0 : vector<1xi1>, vector<1xf32>
  %2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<1xf32>) -> f32
  llvm.call @printF32(%2) : (f32) -> ()
  llvm.call @printNewline() : () -> ()
  return
}
