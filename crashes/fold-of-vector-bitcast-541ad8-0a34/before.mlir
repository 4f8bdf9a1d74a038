func.func @f() -> vector<128xi8> {
  %cst = arith.constant dense<1> : vector<16xindex>
  %0 = vector.bitcast %cst : vector<16xindex> to vector<128xi8>
  return %0 : vector<128xi8>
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
