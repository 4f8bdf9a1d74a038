func.func @f(%arg0: i32, %arg1: vector<[1]xi32>) -> vector<[1]xi32> {
  %0 = llvm.mlir.poison : vector<[1]xi32>
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.insertelement %arg0, %0[%1 : i32] : vector<[1]xi32>
  %3 = arith.muli %arg1, %2 : vector<[1]xi32>
  return %3 : vector<[1]xi32>
}
