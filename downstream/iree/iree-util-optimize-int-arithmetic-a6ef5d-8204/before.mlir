func.func @f(%arg0: i1, %arg1: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = scf.if %arg0 -> (i32) {
    %1 = arith.divui %arg1, %c0_i32 : i32
    scf.yield %1 : i32
  } else {
    scf.yield %arg1 : i32
  }
  return %0 : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(iree-util-optimize-int-arithmetic)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
