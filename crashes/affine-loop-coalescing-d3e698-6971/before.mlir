func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) -> i32 {
  %0 = scf.for %arg5 = %arg1 to %arg3 step %arg2 iter_args(%arg6 = %arg0) -> (i32) {
    %1 = scf.for %arg7 = %arg1 to %arg3 step %arg2 iter_args(%arg8 = %arg6) -> (i32) {
      scf.yield %arg4 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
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
