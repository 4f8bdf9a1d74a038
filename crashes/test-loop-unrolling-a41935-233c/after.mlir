func.func @f(%arg0: index) {
  %c2 = arith.constant 2 : index
  %0 = arith.subi %arg0, %c2 : index
  %c1 = arith.constant 1 : index
  %1 = arith.subi %c2, %c1 : index
  %2 = arith.addi %0, %1 : index
  %3 = arith.divui %2, %c2 : index
  %c2_0 = arith.constant 2 : index
  %4 = arith.remsi %3, %c2_0 : index
  %5 = arith.subi %3, %4 : index
  %6 = arith.muli %5, %c2 : index
  %7 = arith.addi %c2, %6 : index
  %8 = arith.muli %c2, %c2_0 : index
  scf.for %arg1 = %c2 to %7 step %8 {
    %alloc = memref.alloc() : memref<i32>
    %alloc_1 = memref.alloc() : memref<i32>
  }
  scf.for %arg1 = %7 to %arg0 step %c2 {
    %alloc = memref.alloc() : memref<i32>
  }
  return
}
