llvm.func @f(%arg0: vector<1xi32>, %arg1: !llvm.array<2 x array<2 x vector<1xi32>>>, %arg2: i64) -> !llvm.array<2 x array<2 x vector<1xi32>>> {
  %0 = llvm.insertvalue %arg0, %arg1[0, 0] : !llvm.array<2 x array<2 x vector<1xi32>>> 
  llvm.return %0 : !llvm.array<2 x array<2 x vector<1xi32>>>
}
