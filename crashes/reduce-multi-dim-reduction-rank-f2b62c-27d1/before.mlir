func.func @f(%arg0: vector<1x1xf32>, %arg1: vector<1x1x[1]xf32>, %arg2: vector<1x1x[1]xi1>) -> vector<1x1xf32> {
  %0 = vector.mask %arg2 { vector.multi_reduction <minimumf>, %arg1, %arg0 [2] : vector<1x1x[1]xf32> to vector<1x1xf32> } : vector<1x1x[1]xi1> -> vector<1x1xf32>
  return %0 : vector<1x1xf32>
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
