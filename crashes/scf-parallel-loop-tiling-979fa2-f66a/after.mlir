#map = affine_map<(d0, d1, d2) -> (d0, d1 - d2)>
func.func @f(%arg0: index, %arg1: index) {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1_0 = arith.constant 1 : index
  %0 = arith.muli %arg0, %c2 : index
  %1 = arith.muli %c1, %c1_0 : index
  scf.parallel (%arg2, %arg3) = (%c1, %c1) to (%arg1, %arg1) step (%0, %1) {
    %2 = affine.min #map(%0, %arg1, %arg2)
    %3 = affine.min #map(%1, %arg1, %arg3)
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%2, %3) step (%arg0, %c1) {
      %4 = arith.addi %arg4, %arg2 : index
      %5 = arith.addi %arg5, %arg3 : index
      scf.reduce 
    }
    scf.reduce 
  }
  return
}
