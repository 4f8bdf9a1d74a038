#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: vector<1xi32>, %arg1: index, %arg2: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %cst = arith.constant dense<0> : vector<1xi32>
  %c2 = arith.constant 2 : index
  %0 = arith.subi %c2, %arg1 : index
  %1 = arith.index_cast %0 : index to i32
  %2 = llvm.mlir.poison : vector<1xi32>
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.insertelement %1, %2[%3 : i32] : vector<1xi32>
  %5 = arith.cmpi sgt, %4, %cst : vector<1xi32>
  %6 = vector.transfer_write %arg0, %arg2[%arg1, %arg1], %5 {in_bounds = [true], permutation_map = #map} : vector<1xi32>, tensor<1x2xi32>
  return %6 : tensor<1x2xi32>
}
