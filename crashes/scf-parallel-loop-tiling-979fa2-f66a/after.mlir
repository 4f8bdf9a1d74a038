#map = affine_map<(d0) -> (d0 mod 2)>
func.func @f(%arg0: memref<4x4xi32>, %arg1: index, %arg2: i32, %arg3: index) {
  %c3 = arith.constant 3 : index
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3_0 = arith.constant 3 : index
  %0 = arith.muli %arg1, %c2 : index
  %1 = arith.muli %c3, %c3_0 : index
  scf.parallel (%arg4, %arg5) = (%c3, %c3) to (%arg3, %arg3) step (%0, %1) {
    scf.parallel (%arg6, %arg7) = (%c0, %c0) to (%0, %1) step (%arg1, %c3) {
      %2 = arith.addi %arg6, %arg4 : index
      %3 = arith.addi %arg7, %arg5 : index
      %true = arith.constant true
      %4 = arith.muli %arg6, %arg1 : index
      %5 = arith.addi %4, %arg4 : index
      %6 = arith.cmpi ult, %5, %arg3 : index
      %7 = arith.andi %true, %6 : i1
      %8 = arith.muli %arg7, %c3 : index
      %9 = arith.addi %8, %arg5 : index
      %10 = arith.cmpi ult, %9, %arg3 : index
      %11 = arith.andi %7, %10 : i1
      scf.if %11 {
        %12 = affine.apply #map(%3)
        memref.store %arg2, %arg0[%2, %12] : memref<4x4xi32>
      }
      scf.reduce 
    }
    scf.reduce 
  }
  return
}
