#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
func.func @f(%arg0: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[(%c0 * 2) mod 3] : memref<3xi32>
    %1 = vector.broadcast %0 : i32 to vector<1xi32>
    affine.vector_store %1, %arg0[%arg1] : memref<3xi32>, vector<1xi32>
    %2 = affine.apply #map(%c0)
    %3 = affine.load %arg0[(%2 * 2) mod 3] : memref<3xi32>
    %4 = vector.broadcast %3 : i32 to vector<1xi32>
    affine.vector_store %4, %arg0[%arg1] : memref<3xi32>, vector<1xi32>
    %5 = affine.apply #map1(%c0)
    %6 = affine.load %arg0[(%5 * 2) mod 3] : memref<3xi32>
    %7 = vector.broadcast %6 : i32 to vector<1xi32>
    affine.vector_store %7, %arg0[%arg1] : memref<3xi32>, vector<1xi32>
  }
  return
}
