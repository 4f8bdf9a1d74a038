func.func @f(%arg0: i32, %arg1: index) -> i32 {
  %c1 = arith.constant 1 : index
  %0:3 = scf.for %arg2 = %arg1 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg1, %arg5 = %arg0) -> (i32, index, i32) {
    %1:3 = scf.for %arg6 = %arg1 to %c1 step %c1 iter_args(%arg7 = %arg3, %arg8 = %arg4, %arg9 = %arg5) -> (i32, index, i32) {
      scf.yield %arg7, %arg1, %arg9 : i32, index, i32
    }
    scf.yield %1#0, %1#1, %1#2 : i32, index, i32
  }
  return %0#0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
