func.func @f(%arg0: vector<[2]x1xi32>) -> vector<[2]x1xf32> {
  %0 = arith.uitofp %arg0 : vector<[2]x1xi32> to vector<[2]x1xf32>
  return %0 : vector<[2]x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
