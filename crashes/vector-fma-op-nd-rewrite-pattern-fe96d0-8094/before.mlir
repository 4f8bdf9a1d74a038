func.func @f(%arg0: vector<[1]x1xf32>) -> vector<[1]x1xf32> {
  %0 = vector.fma %arg0, %arg0, %arg0 : vector<[1]x1xf32>
  return %0 : vector<[1]x1xf32>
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
