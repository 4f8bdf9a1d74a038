func.func @f(%arg0: memref<2xindex>, %arg1: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
    %0 = arith.cmpi eq, %arg2, %c1 : index
    scf.if %0 {
      memref.store %arg2, %arg1[] : memref<index>
    }
    scf.reduce 
  }
  scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
    %0 = memref.load %arg1[] : memref<index>
    memref.store %0, %arg0[%arg2] : memref<2xindex>
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
