func.func @f(%arg0: tensor<i1>, %arg1: vector<1x1xindex>, %arg2: vector<1x1xi1>) -> vector<1x1xi1> {
  %0 = vector.mask %arg2 { vector.gather %arg0[] [%arg1], %arg2, %arg2 : tensor<i1>, vector<1x1xindex>, vector<1x1xi1>, vector<1x1xi1> into vector<1x1xi1> } : vector<1x1xi1> -> vector<1x1xi1>
  return %0 : vector<1x1xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-gather-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
