func.func @f(%arg0: index, %arg1: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%arg2, %arg3) = (%c1, %c1) to (%arg1, %arg1) step (%arg0, %c1) {
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
