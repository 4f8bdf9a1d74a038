func.func @f(%arg0: index, %arg1: index, %arg2: i8) -> index {
  %c-128_i8 = arith.constant -128 : i8
  %c0_i8 = arith.constant 0 : i8
  %0 = scf.for %arg3 = %c-128_i8 to %c0_i8 step %arg2 iter_args(%arg4 = %arg1) -> (index)  : i8 {
    scf.yield %arg0 : index
  }
  return %0 : index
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
