func.func @f(%arg0: vector<[1]x1xf32>, %arg1: vector<[1]x1x1xi1>, %arg2: vector<[1]x1x1xf32>) -> vector<[1]x1xf32> {
  %0 = vector.mask %arg1 { vector.multi_reduction <maximumf>, %arg2, %arg0 [1] : vector<[1]x1x1xf32> to vector<[1]x1xf32> } : vector<[1]x1x1xi1> -> vector<[1]x1xf32>
  return %0 : vector<[1]x1xf32>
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
