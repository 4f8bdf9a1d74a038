func.func @f(%arg0: index, %arg1: index, %arg2: i32, %arg3: index) {
  scf.for %arg4 = %arg0 to %arg1 step %arg3 {
    %0 = arith.addi %arg2, %arg2 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-loop-unrolling{unroll-factor=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
