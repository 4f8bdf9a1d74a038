#map = affine_map<(d0)[s0] -> (-d0 + s0)>
#map1 = affine_map<(d0) -> (d0 mod 5)>
func.func @f(%arg0: index, %arg1: memref<5xi32>, %arg2: i32) -> i32 {
  %cst = arith.constant dense<0> : vector<2xi32>
  %0 = affine.for %arg3 = 0 to %arg0 step 2 iter_args(%arg4 = %cst) -> (vector<2xi32>) {
    %3 = affine.apply #map(%arg3)[%arg0]
    %4 = vector.create_mask %3 : vector<2xi1>
    %5 = affine.apply #map1(%arg3)
    %6 = ub.poison : i32
    %7 = vector.transfer_read %arg1[%5], %6 : memref<5xi32>, vector<2xi32>
    %8 = arith.select %4, %7, %cst : vector<2xi1>, vector<2xi32>
    %9 = arith.addi %arg4, %8 : vector<2xi32>
    affine.yield %9 : vector<2xi32>
  }
  %1 = vector.reduction <add>, %0 : vector<2xi32> into i32
  %2 = arith.addi %1, %arg2 : i32
  return %2 : i32
}
