func.func @f(%arg0: vector<[2]x1xi32>, %arg1: vector<[2]x2xi32>) -> vector<[2]x2xi32> {
  %0 = vector.extract %arg0[0] : vector<1xi32> from vector<[2]x1xi32>
  %1 = vector.extract %arg1[0] : vector<2xi32> from vector<[2]x2xi32>
  %2 = llvm.shufflevector %0, %0 [0, 0] : vector<1xi32> 
  %3 = llvm.shufflevector %2, %1 [0, 3] : vector<2xi32> 
  %4 = vector.insert %3, %arg1 [0] : vector<2xi32> into vector<[2]x2xi32>
  %5 = vector.extract %arg0[1] : vector<1xi32> from vector<[2]x1xi32>
  %6 = vector.extract %arg1[1] : vector<2xi32> from vector<[2]x2xi32>
  %7 = llvm.shufflevector %5, %5 [0, 0] : vector<1xi32> 
  %8 = llvm.shufflevector %7, %6 [0, 3] : vector<2xi32> 
  %9 = vector.insert %8, %4 [1] : vector<2xi32> into vector<[2]x2xi32>
  return %9 : vector<[2]x2xi32>
}
