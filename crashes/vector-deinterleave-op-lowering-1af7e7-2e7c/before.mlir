func.func @f(%arg0: vector<4xindex>) -> vector<2xindex> {
  %res1, %res2 = vector.deinterleave %arg0 : vector<4xindex> -> vector<2xindex>
  return %res1 : vector<2xindex>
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
