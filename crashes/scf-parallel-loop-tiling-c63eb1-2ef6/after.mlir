#map = affine_map<(d0, d1, d2) -> (d0, d1 - d2)>
func.func @f(%arg0: index, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = arith.muli %arg0, %c2 : index
  scf.parallel (%arg2) = (%arg1) to (%arg1) step (%0) {
    %1 = affine.min #map(%0, %arg1, %arg2)
    scf.parallel (%arg3) = (%c0) to (%1) step (%arg0) {
      %2 = arith.addi %arg3, %arg2 : index
      scf.reduce 
    }
    scf.reduce 
  }
  return
}
