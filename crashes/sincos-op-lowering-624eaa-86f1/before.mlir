func.func @f(%arg0: vector<1x1xf32>) -> vector<1x1xf32> {
  %sin, %cos = math.sincos %arg0 : vector<1x1xf32>
  return %sin : vector<1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-math-to-llvm))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
