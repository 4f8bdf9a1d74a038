func.func @f() -> vector<1xi1> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %0 = vector.mask %cst, %cst { vector.yield %cst : vector<1xi1> } : vector<1xi1> -> vector<1xi1>
  return %0 : vector<1xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
