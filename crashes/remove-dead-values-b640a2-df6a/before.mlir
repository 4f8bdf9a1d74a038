func.func @f(%arg0: tensor<?x?x?xindex>) -> tensor<?x?x?xindex> {
  %c0 = arith.constant 0 : index
  %0 = scf.forall (%arg1) in (%c0) shared_outs(%arg2 = %arg0) -> (tensor<?x?x?xindex>) {
    %extracted_slice = tensor.extract_slice %arg0[0, %arg1, 0] [%c0, 1, %c0] [1, 1, 1] : tensor<?x?x?xindex> to tensor<?x1x?xindex>
    %dim = tensor.dim %extracted_slice, %c0 : tensor<?x1x?xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg2[0, %arg1, 0] [%dim, 1, %c0] [1, 1, 1] : tensor<?x1x?xindex> into tensor<?x?x?xindex>
    }
  }
  %1 = scf.forall (%arg1) in (%c0) shared_outs(%arg2 = %0) -> (tensor<?x?x?xindex>) {
    scf.forall.in_parallel {
    }
  }
  return %1 : tensor<?x?x?xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
