func.func @f(%arg0: index, %arg1: vector<[1]xindex>, %arg2: vector<[1]xi1>, %arg3: memref<2xindex>) {
  %0 = vector.extract %arg2[0] : i1 from vector<[1]xi1>
  scf.if %0 {
    %1 = vector.extract %arg1[0] : index from vector<[1]xindex>
    memref.store %1, %arg3[%arg0] : memref<2xindex>
  }
  return
}
