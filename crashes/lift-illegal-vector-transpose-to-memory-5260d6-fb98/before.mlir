func.func @f(%arg0: index, %arg1: tensor<1x1x1xindex>) -> vector<1x1x[1]xindex> {
  %0 = vector.transfer_read %arg1[%arg0, %arg0, %arg0], %arg0 : tensor<1x1x1xindex>, vector<[1]x1x1xindex>
  %1 = vector.transpose %0, [1, 2, 0] : vector<[1]x1x1xindex> to vector<1x1x[1]xindex>
  return %1 : vector<1x1x[1]xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arm-sme-vector-legalization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
