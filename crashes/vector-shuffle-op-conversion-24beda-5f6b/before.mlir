func.func @f(%arg0: vector<1x1xi32>) -> vector<6x1xi32> {
  %0 = vector.shuffle %arg0, %arg0 [0, 0, 0, 0, -1, 0] : vector<1x1xi32>, vector<1x1xi32>
  return %0 : vector<6x1xi32>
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
