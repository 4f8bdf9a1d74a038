func.func @f(%arg0: vector<[2]xi32>) -> vector<[2]xi32> {
  %0 = math.ipowi %arg0, %arg0 : vector<[2]xi32>
  return %0 : vector<[2]xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
