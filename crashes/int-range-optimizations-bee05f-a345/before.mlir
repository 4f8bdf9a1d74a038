func.func @f() -> vector<2xi64> {
  %0 = llvm.mlir.constant(dense<0> : vector<2x2xi64>) : !llvm.array<2 x vector<2xi64>>
  %1 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi64>> 
  %2 = llvm.shl %1, %1 : vector<2xi64>
  return %2 : vector<2xi64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
