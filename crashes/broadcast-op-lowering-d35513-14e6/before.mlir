func.func @f(%arg0: vector<1x1xi32>) -> vector<[1]x1xi32> {
  %0 = vector.broadcast %arg0 : vector<1x1xi32> to vector<[1]x1xi32>
  return %0 : vector<[1]x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(xegpu-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
