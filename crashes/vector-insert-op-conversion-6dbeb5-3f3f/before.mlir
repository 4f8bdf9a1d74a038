func.func @f(%arg0: vector<1xf32>, %arg1: vector<1x1xf32>, %arg2: index) -> vector<1x1xf32> {
  %0 = vector.insert %arg0, %arg1 [%arg2] : vector<1xf32> into vector<1x1xf32>
  return %0 : vector<1x1xf32>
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
