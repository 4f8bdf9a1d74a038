#map = affine_map<(d0, d1, d2) -> (d1)>
func.func @f(%arg0: vector<2xi32>, %arg1: index, %arg2: tensor<2x2x3xi32>) -> tensor<2x2x3xi32> {
  %cst = arith.constant dense<[0, 1]> : vector<2xi32>
  %c3 = arith.constant 3 : index
  %0 = arith.subi %c3, %arg1 : index
  %1 = arith.index_cast %0 : index to i32
  %2 = llvm.mlir.poison : vector<2xi32>
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.insertelement %1, %2[%3 : i32] : vector<2xi32>
  %5 = llvm.shufflevector %4, %2 [0, 0] : vector<2xi32> 
  %6 = arith.cmpi sgt, %5, %cst : vector<2xi32>
  %7 = vector.transfer_write %arg0, %arg2[%arg1, %arg1, %arg1], %6 {in_bounds = [true], permutation_map = #map} : vector<2xi32>, tensor<2x2x3xi32>
  return %7 : tensor<2x2x3xi32>
}
