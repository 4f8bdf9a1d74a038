func.func @f(%arg0: index, %arg1: i32, %arg2: index) {
  scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg2) {
    %0 = arith.remui %arg1, %arg1 : i32
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
