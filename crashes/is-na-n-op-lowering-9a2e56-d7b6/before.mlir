func.func @f(%arg0: vector<1x1xf32>) -> vector<1x1xi1> {
  %0 = math.isnan %arg0 : vector<1x1xf32>
  return %0 : vector<1x1xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
