func.func @f(%arg0: index, %arg1: memref<1xf32>) {
  %c1 = arith.constant 1 : index
  %0 = arith.muli %arg0, %arg0 : index
  %1 = arith.muli %c1, %arg0 : index
  %2 = arith.muli %c1, %arg0 : index
  scf.for %arg2 = %0 to %1 step %2 {
    %3 = memref.load %arg1[%arg2] : memref<1xf32>
    memref.store %3, %arg1[%c1] : memref<1xf32>
  }
  return
}
