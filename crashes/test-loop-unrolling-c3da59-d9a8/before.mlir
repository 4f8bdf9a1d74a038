func.func @f(%arg0: index) -> index {
  %c2147483645_i32 = arith.constant 2147483645 : i32
  %c-2147483645_i32 = arith.constant -2147483645 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = scf.for unsigned %arg1 = %c2147483645_i32 to %c-2147483645_i32 step %c1_i32 iter_args(%arg2 = %arg0) -> (index)  : i32 {
    %1 = arith.index_castui %arg1 : i32 to index
    scf.yield %1 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=4})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
