#map = affine_map<(d0) -> (d0 * 2)>
func.func @f(%arg0: memref<3xi32>, %arg1: i32) -> i32 {
  %cst = arith.constant dense<0> : vector<2xi32>
  %0 = affine.for %arg2 = 0 to 2 step 2 iter_args(%arg3 = %cst) -> (vector<2xi32>) {
    %3 = affine.apply #map(%arg2)
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg0[%3], %4 : memref<3xi32>, vector<2xi32>
    %6 = arith.addi %arg3, %5 : vector<2xi32>
    affine.yield %6 : vector<2xi32>
  }
  %1 = vector.reduction <add>, %0 : vector<2xi32> into i32
  %2 = arith.addi %1, %arg1 : i32
  return %2 : i32
}
