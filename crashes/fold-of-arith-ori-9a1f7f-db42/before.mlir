func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<1xi32> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0:2 = scf.forall (%arg2) in (%c1) shared_outs(%arg3 = %arg0, %arg4 = %arg0) -> (tensor<1xi32>, tensor<1xi32>) {
    %1 = scf.for %arg5 = %c0 to %c1 step %c1 iter_args(%arg6 = %arg1) -> (i32) {
      %2 = arith.ori %arg6, %arg6 : i32
      scf.yield %2 : i32
    }
    scf.forall.in_parallel {
    }
  }
  return %0#0 : tensor<1xi32>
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
