func.func @f(%arg0: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c1 to %c1 step %c1 iter_args(%arg2 = %arg0) -> (i32) {
    %c1_i32 = arith.constant 1 : i32
    scf.yield %c1_i32 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-extract-fixed-outer-loops{test-outer-loop-sizes=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
