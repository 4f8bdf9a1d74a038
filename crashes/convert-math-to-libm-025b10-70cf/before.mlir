func.func @f(%arg0: vector<[1]xf32>) -> vector<[1]xf32> {
  %0 = math.fma %arg0, %arg0, %arg0 : vector<[1]xf32>
  return %0 : vector<[1]xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
