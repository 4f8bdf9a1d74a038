func.func @f(%arg0: tensor<?xindex>) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %0 = scf.forall (%arg1) in (%c0) shared_outs(%arg2 = %arg0) -> (tensor<?xindex>) {
    %extracted_slice = tensor.extract_slice %arg0[0] [%c0] [1] : tensor<?xindex> to tensor<?xindex>
    %dim = tensor.dim %extracted_slice, %c0 : tensor<?xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg2[0] [%dim] [1] : tensor<?xindex> into tensor<?xindex>
    }
  }
  %1 = scf.forall (%arg1) in (%c0) shared_outs(%arg2 = %0) -> (tensor<?xindex>) {
    scf.forall.in_parallel {
    }
  }
  return %1 : tensor<?xindex>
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
