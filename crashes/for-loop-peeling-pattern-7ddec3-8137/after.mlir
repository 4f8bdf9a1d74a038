#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
func.func @f(%arg0: index, %arg1: i32) {
  %c2 = arith.constant 2 : index
  %0 = affine.apply #map()[%c2, %arg0, %c2]
  scf.for %arg2 = %c2 to %0 step %c2 {
    %alloc = memref.alloc() : memref<i32>
    memref.store %arg1, %alloc[] : memref<i32>
  }
  scf.for %arg2 = %0 to %arg0 step %c2 {
    %alloc = memref.alloc() : memref<i32>
    memref.store %arg1, %alloc[] : memref<i32>
  }
  return
}
