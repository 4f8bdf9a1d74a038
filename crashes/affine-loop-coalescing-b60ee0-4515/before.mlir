func.func @f(%arg0: i32) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:3 = scf.for %arg1 = %c1 to %c0 step %c1 iter_args(%arg2 = %c1, %arg3 = %arg0, %arg4 = %arg0) -> (index, i32, i32) {
    %1:3 = scf.for %arg5 = %c0 to %c1 step %c1 iter_args(%arg6 = %arg2, %arg7 = %arg3, %arg8 = %arg4) -> (index, i32, i32) {
      scf.yield %arg5, %arg7, %arg7 : index, i32, i32
    }
    scf.yield %1#0, %1#1, %1#2 : index, i32, i32
  }
  return %0#0 : index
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
