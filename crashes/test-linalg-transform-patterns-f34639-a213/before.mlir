func.func @f(%arg0: index, %arg1: tensor<1xindex>) -> tensor<1xindex> {
  %padded = tensor.pad %arg1 low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : index
  } : tensor<1xindex> to tensor<1xindex>
  %0 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %padded) -> (tensor<1xindex>) {
    %extracted_slice = tensor.extract_slice %padded[%arg2] [1] [1] : tensor<1xindex> to tensor<index>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2] [1] [1] : tensor<index> into tensor<1xindex>
    }
  }
  return %0 : tensor<1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
