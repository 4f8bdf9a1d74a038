func.func @f(%arg0: vector<1x1xi32>, %arg1: vector<1xi32>) -> vector<1xi32> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0, 0] : vector<1x1xi32> to vector<1xi32>
  return %0 : vector<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
