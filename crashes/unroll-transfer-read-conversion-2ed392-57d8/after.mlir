func.func @f(%arg0: memref<1x1xi32>, %arg1: vector<1x1x1xi32>, %arg2: i32, %arg3: index) -> vector<1x1x1xi32> {
  %c1 = arith.constant 1 : index
  %0 = arith.cmpi slt, %arg3, %c1 : index
  %1 = scf.if %0 -> (vector<1x1x1xi32>) {
    %2 = vector.transfer_read %arg0[%arg3, %arg3], %arg2 : memref<1x1xi32>, vector<1xi32>
    %3 = vector.insert %2, %arg1 [0, 0] : vector<1xi32> into vector<1x1x1xi32>
    scf.yield %3 : vector<1x1x1xi32>
  } else {
    scf.yield %arg1 : vector<1x1x1xi32>
  }
  return %1 : vector<1x1x1xi32>
}
