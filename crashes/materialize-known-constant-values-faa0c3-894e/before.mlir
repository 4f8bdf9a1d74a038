func.func @f(%arg0: index, %arg1: i1, %arg2: i32, %arg3: index, %arg4: index) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = scf.parallel (%arg5) = (%arg4) to (%arg0) step (%arg3) init (%c0_i32) -> i32 {
    scf.reduce(%arg2 : i32) {
    ^bb0(%arg6: i32, %arg7: i32):
      scf.reduce.return %arg7 : i32
    }
  }
  %1 = scf.if %arg1 -> (i32) {
    scf.yield %c0_i32 : i32
  } else {
    scf.yield %0 : i32
  }
  return %1 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
