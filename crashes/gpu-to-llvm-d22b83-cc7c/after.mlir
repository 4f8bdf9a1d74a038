llvm.func @f(%arg0: vector<1xf32>) -> f32 {
  %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
  %1 = "llvm.intr.vector.reduce.fadd"(%0, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<1xf32>) -> f32
  llvm.return %1 : f32
}
