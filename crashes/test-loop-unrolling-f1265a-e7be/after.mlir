func.func @f(%arg0: memref<1xf32>, %arg1: index, %arg2: f32) {
  %c2 = arith.constant 2 : index
  %0 = arith.subi %c2, %arg1 : index
  %c1 = arith.constant 1 : index
  %1 = arith.subi %c2, %c1 : index
  %2 = arith.addi %0, %1 : index
  %3 = arith.divui %2, %c2 : index
  %c2_0 = arith.constant 2 : index
  %4 = arith.remsi %3, %c2_0 : index
  %5 = arith.subi %3, %4 : index
  %6 = arith.muli %5, %c2 : index
  %7 = arith.addi %arg1, %6 : index
  %8 = arith.muli %c2, %c2_0 : index
  %9 = scf.for %arg3 = %arg1 to %7 step %8 iter_args(%arg4 = %arg2) -> (f32) {
    %11 = memref.load %arg0[%arg3] : memref<1xf32>
    %c1_1 = arith.constant 1 : index
    %12 = arith.muli %c2, %c1_1 : index
    %13 = arith.addi %arg3, %12 : index
    %14 = memref.load %arg0[%13] : memref<1xf32>
    scf.yield %14 : f32
  }
  %10 = scf.for %arg3 = %7 to %c2 step %c2 iter_args(%arg4 = %9) -> (f32) {
    %11 = memref.load %arg0[%arg3] : memref<1xf32>
    scf.yield %11 : f32
  }
  return
}
