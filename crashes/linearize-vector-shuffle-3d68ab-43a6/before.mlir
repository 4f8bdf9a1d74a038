func.func @f(%arg0: vector<1x2xi32>, %arg1: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.shuffle %arg0, %arg1 [-1, 0] : vector<1x2xi32>, vector<2x2xi32>
  return %0 : vector<2x2xi32>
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
