func.func @f(%arg0: i32, %arg1: memref<i32>, %arg2: index, %arg3: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%arg4) = (%arg3) to (%c1) step (%arg2) {
    scf.parallel (%arg5) = (%arg2) to (%c1) step (%c1) {
      %c1_0 = arith.constant 1 : index
      scf.forall (%arg6, %arg7) = (%arg3, %arg3) to (%c1_0, %c1) step (%arg2, %arg2) {
        %0 = memref.load %arg1[] : memref<i32>
      }
      memref.store %arg0, %arg1[] : memref<i32>
      scf.reduce 
    }
    scf.reduce 
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
