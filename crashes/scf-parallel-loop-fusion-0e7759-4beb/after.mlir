func.func @f(%arg0: memref<2xi32>, %arg1: vector<i32>, %arg2: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) init (%arg2) -> i32 {
    vector.store %arg1, %arg0[%arg3] : memref<2xi32>, vector<i32>
    %1 = memref.load %arg0[%c1] : memref<2xi32>
    scf.reduce(%1 : i32) {
    ^bb0(%arg4: i32, %arg5: i32):
      %2 = arith.addi %arg4, %arg5 : i32
      scf.reduce.return %2 : i32
    }
  }
  return %0 : i32
}
