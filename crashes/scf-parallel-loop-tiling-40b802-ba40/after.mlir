#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<2xf32>, %arg1: f32, %arg2: index) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c1_0 = arith.constant 1 : index
  %0 = arith.muli %c1, %c1_0 : index
  scf.parallel (%arg3) = (%arg2) to (%c1) step (%0) {
    scf.parallel (%arg4) = (%c0) to (%0) step (%c1) {
      %1 = arith.addi %arg4, %arg3 : index
      %true = arith.constant true
      %2 = arith.muli %arg4, %c1 : index
      %3 = arith.addi %2, %arg3 : index
      %4 = arith.cmpi ult, %3, %c1 : index
      %5 = arith.andi %true, %4 : i1
      scf.if %5 {
        %6 = affine.apply #map(%1)
        memref.store %arg1, %arg0[%6] : memref<2xf32>
      }
      scf.reduce 
    }
    scf.reduce 
  }
  return
}
