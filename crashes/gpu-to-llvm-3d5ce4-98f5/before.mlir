func.func @f(%arg0: vector<1xi32>, %arg1: vector<2x2x1xi32>, %arg2: index) -> vector<2x2x1xi32> {
  %0 = vector.insert %arg0, %arg1 [%arg2, %arg2] : vector<1xi32> into vector<2x2x1xi32>
  return %0 : vector<2x2x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
