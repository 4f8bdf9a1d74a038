func.func @f(%arg0: memref<2xi32>, %arg1: vector<[1]xi32>, %arg2: vector<[1]xi1>, %arg3: index) -> vector<[1]xi32> {
  %0 = vector.extract %arg2[0] : i1 from vector<[1]xi1>
  %1 = scf.if %0 -> (vector<[1]xi32>) {
    %2 = memref.load %arg0[%arg3] : memref<2xi32>
    %3 = vector.insert %2, %arg1 [0] : i32 into vector<[1]xi32>
    scf.yield %3 : vector<[1]xi32>
  } else {
    scf.yield %arg1 : vector<[1]xi32>
  }
  return %1 : vector<[1]xi32>
}
