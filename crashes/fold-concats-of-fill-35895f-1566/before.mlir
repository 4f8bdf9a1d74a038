func.func @f(%arg0: index, %arg1: tensor<1x?xindex>) -> tensor<1x1xindex> {
  %0 = linalg.fill ins(%arg0 : index) outs(%arg1 : tensor<1x?xindex>) -> tensor<1x?xindex>
  %concat = tensor.concat dim(1) %0, %0 : (tensor<1x?xindex>, tensor<1x?xindex>) -> tensor<1x1xindex>
  return %concat : tensor<1x1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
