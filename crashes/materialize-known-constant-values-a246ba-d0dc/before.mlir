func.func @f() -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = scf.for unsigned %arg0 = %c1_i8 to %c-1_i8 step %c1_i8 iter_args(%arg1 = %c-1_i8) -> (i8)  : i8 {
    scf.yield %arg0 : i8
  }
  return %0 : i8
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
