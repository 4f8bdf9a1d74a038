func.func @f() -> vector<1x1xi32> {
  %cst = arith.constant dense<0> : vector<1x1xi32>
  %0 = ub.poison : vector<1xi32>
  %1 = vector.insert %0, %cst [0] : vector<1xi32> into vector<1x1xi32>
  return %1 : vector<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
