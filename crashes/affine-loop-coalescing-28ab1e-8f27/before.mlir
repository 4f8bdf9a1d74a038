func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32, %arg3: index) {
  %c1 = arith.constant 1 : index
  %0:2 = scf.for %arg4 = %c1 to %arg3 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg1) -> (i32, index) {
    %1:2 = scf.for %arg7 = %arg1 to %c1 step %arg3 iter_args(%arg8 = %arg5, %arg9 = %arg6) -> (i32, index) {
      %2 = arith.addi %arg5, %arg8 : i32
      memref.store %2, %arg0[] : memref<i32>
      scf.yield %2, %arg9 : i32, index
    }
    scf.yield %1#0, %1#1 : i32, index
  }
  return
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
