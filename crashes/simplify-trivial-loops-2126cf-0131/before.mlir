func.func @f(%arg0: i8) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.addi %arg0, %c-1_i8 overflow<nuw> : i8
  %1 = scf.for unsigned %arg1 = %arg0 to %0 step %c1_i8 iter_args(%arg2 = %0) -> (i8)  : i8 {
    scf.yield %c1_i8 : i8
  }
  return %1 : i8
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
