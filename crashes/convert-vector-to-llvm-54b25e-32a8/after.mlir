func.func @f(%arg0: index, %arg1: vector<[1]xindex>, %arg2: memref<1xindex>) {
  %0 = llvm.intr.stepvector : vector<[1]xi32>
  %1 = arith.index_cast %arg0 : index to i32
  %2 = llvm.mlir.poison : vector<[1]xi32>
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.insertelement %1, %2[%3 : i32] : vector<[1]xi32>
  %5 = arith.cmpi slt, %0, %4 : vector<[1]xi32>
  vector.mask %5 { vector.transfer_write %arg1, %arg2[%arg0] {in_bounds = [true]} : vector<[1]xindex>, memref<1xindex> } : vector<[1]xi1>
  return
}
