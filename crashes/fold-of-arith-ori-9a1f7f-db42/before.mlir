func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<1xi32> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = scf.forall (%arg2) in (%c1) shared_outs(%arg3 = %arg0) -> (tensor<1xi32>) {
    %1 = scf.for %arg4 = %c0 to %c1 step %c1 iter_args(%arg5 = %arg1) -> (i32) {
      %2 = arith.ori %arg5, %arg5 : i32
      scf.yield %2 : i32
    }
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<1xi32>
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
