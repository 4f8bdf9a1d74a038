func.func @f(%arg0: vector<1xf32>, %arg1: vector<1x1xf32>) -> vector<1xf32> {
  %0 = vector.multi_reduction <minui>, %arg1, %arg0 [0] : vector<1x1xf32> to vector<1xf32>
  return %0 : vector<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
