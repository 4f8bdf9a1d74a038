func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32, %arg3: index, %arg4: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = arith.muli %arg1, %c1 : index
  scf.parallel (%arg5) = (%arg4) to (%arg3) step (%0) {
    scf.parallel (%arg6) = (%c0) to (%0) step (%arg1) {
      %1 = arith.addi %arg6, %arg5 : index
      %true = arith.constant true
      %2 = arith.muli %arg6, %arg1 : index
      %3 = arith.addi %2, %arg5 : index
      %4 = arith.cmpi ult, %3, %arg3 : index
      %5 = arith.andi %true, %4 : i1
      scf.if %5 {
        memref.store %arg2, %arg0[] : memref<i32>
      }
      scf.reduce 
    }
    scf.reduce 
  }
  return
}
