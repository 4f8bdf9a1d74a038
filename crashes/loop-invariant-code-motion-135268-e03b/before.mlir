func.func @f(%arg0: tensor<1xi32>, %arg1: i32, %arg2: index) -> tensor<1xi32> {
  %0 = scf.forall (%arg3) in (%arg2) shared_outs(%arg4 = %arg0) -> (tensor<1xi32>) {
    %1 = arith.remsi %arg1, %arg1 : i32
    %from_elements = tensor.from_elements %1 : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %from_elements into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
