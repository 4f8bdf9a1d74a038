func.func @f(%arg0: index) {
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %arg0 to %c1 step %c1 {
    %0 = arith.muli %arg1, %arg0 : index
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
