#map = affine_map<(d0) -> (d0 * 2)>
func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 2 step 2 {
    %0 = affine.apply #map(%arg1)
    %1 = ub.poison : i32
    %2 = vector.transfer_read %arg0[%0], %1 : memref<3xi32>, vector<2xi32>
    vector.transfer_write %2, %arg0[%arg1] : vector<2xi32>, memref<3xi32>
  }
  return
}
