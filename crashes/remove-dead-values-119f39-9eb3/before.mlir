func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: memref<i32, strided<[], offset: 2>>, %arg3: index, %arg4: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%arg5) = (%arg4) to (%c1) step (%arg3) {
    scf.parallel (%arg6) = (%arg3) to (%c1) step (%c1) {
      %c1_0 = arith.constant 1 : index
      scf.forall (%arg7, %arg8) = (%arg4, %arg4) to (%c1_0, %c1) step (%arg3, %arg3) {
        %0 = memref.load %arg2[] : memref<i32, strided<[], offset: 2>>
        %1 = arith.addi %0, %0 : i32
      }
      memref.store %arg1, %arg0[] : memref<i32>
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
