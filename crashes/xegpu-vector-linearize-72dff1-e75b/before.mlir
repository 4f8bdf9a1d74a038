func.func @f(%arg0: vector<[1]xi32>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
  %0 = vector.insert %arg0, %arg1 [0] : vector<[1]xi32> into vector<1x1xi32>
  return %0 : vector<1x1xi32>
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
