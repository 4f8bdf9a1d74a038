func.func @f(%arg0: i32, %arg1: i32) {
  scf.for %arg2 = %arg1 to %arg1 step %arg0  : i32 {
    %0 = arith.muli %arg2, %arg1 : i32
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
