func.func @f(%arg0: vector<2xindex>) -> vector<1xindex> {
  %res1, %res2 = vector.deinterleave %arg0 : vector<2xindex> -> vector<1xindex>
  return %res1 : vector<1xindex>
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
