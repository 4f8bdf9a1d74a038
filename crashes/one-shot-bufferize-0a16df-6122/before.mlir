func.func @f(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %padded = tensor.pad %arg0 low[0] high[0] {
  ^bb0(%arg1: index):
    %0 = index.ceildivs %arg1, %arg1
    tensor.yield %0 : index
  } : tensor<1xindex> to tensor<1xindex>
  return %padded : tensor<1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
