func.func @f() -> vector<[1]xi1> {
  %0 = vector.step : vector<[1]xindex>
  %cst = arith.constant dense<1> : vector<[1]xindex>
  %1 = arith.cmpi eq, %cst, %0 : vector<[1]xindex>
  return %1 : vector<[1]xi1>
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
