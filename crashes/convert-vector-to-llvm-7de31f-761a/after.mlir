func.func @f(%arg0: index, %arg1: memref<2xi1>, %arg2: i1) -> vector<2xi1> {
  %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
  %1 = builtin.unrealized_conversion_cast %arg1 : memref<2xi1> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
  %cst = arith.constant dense<[0, 1]> : vector<2xi32>
  %c2 = arith.constant 2 : index
  %2 = arith.subi %c2, %arg0 : index
  %3 = arith.index_cast %2 : index to i32
  %4 = llvm.mlir.poison : vector<2xi32>
  %5 = llvm.mlir.constant(0 : i32) : i32
  %6 = llvm.insertelement %3, %4[%5 : i32] : vector<2xi32>
  %7 = llvm.shufflevector %6, %4 [0, 0] : vector<2xi32> 
  %8 = arith.cmpi sgt, %7, %cst : vector<2xi32>
  %9 = llvm.mlir.poison : vector<2xi1>
  %10 = llvm.mlir.constant(0 : i32) : i32
  %11 = llvm.insertelement %arg2, %9[%10 : i32] : vector<2xi1>
  %12 = llvm.shufflevector %11, %9 [0, 0] : vector<2xi1> 
  %13 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
  %14 = llvm.getelementptr %13[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i1
  %15 = llvm.intr.masked.load %14, %8, %12 {alignment = 1 : i32} : (!llvm.ptr, vector<2xi1>, vector<2xi1>) -> vector<2xi1>
  return %15 : vector<2xi1>
}
