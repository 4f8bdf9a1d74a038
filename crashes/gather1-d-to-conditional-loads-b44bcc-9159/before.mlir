func.func @f(%arg0: tensor<1xindex>, %arg1: index, %arg2: vector<1xindex>, %arg3: vector<1xi1>) -> vector<1xindex> {
  %0 = vector.mask %arg3 { vector.gather %arg0[%arg1] [%arg2], %arg3, %arg2 : tensor<1xindex>, vector<1xindex>, vector<1xi1>, vector<1xindex> into vector<1xindex> } : vector<1xi1> -> vector<1xindex>
  return %0 : vector<1xindex>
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
