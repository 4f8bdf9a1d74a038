#map = affine_map<()[s0] -> (s0 floordiv 2)>
#map1 = affine_map<()[s0] -> (s0 mod 2)>
#map2 = affine_map<()[s0] -> ((s0 + 1) ceildiv 2)>
func.func @f(%arg0: index, %arg1: vector<1xi4>, %arg2: index) -> vector<1xi4> {
  %alloc = memref.alloc() : memref<1xi8>
  %0 = vector.create_mask %arg2 : vector<1xi1>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %1 = affine.apply #map()[%arg0]
  %2 = affine.apply #map1()[%arg0]
  %3 = affine.apply #map2()[%arg2]
  %4 = vector.create_mask %3 : vector<1xi1>
  %cst = arith.constant dense<0> : vector<2xi4>
  %5 = vector.extract %arg1[0] : i4 from vector<1xi4>
  %6 = vector.insert %5, %cst [%2] : i4 into vector<2xi4>
  %7 = vector.bitcast %6 : vector<2xi4> to vector<1xi8>
  %8 = vector.maskedload %alloc[%1], %4, %7 : memref<1xi8>, vector<1xi1>, vector<1xi8> into vector<1xi8>
  %9 = vector.bitcast %8 : vector<1xi8> to vector<2xi4>
  %cst_1 = arith.constant dense<false> : vector<2xi1>
  %10 = vector.extract %0[0] : i1 from vector<1xi1>
  %11 = vector.insert %10, %cst_1 [%2] : i1 into vector<2xi1>
  %12 = arith.select %11, %9, %6 : vector<2xi1>, vector<2xi4>
  %13 = vector.extract %12[%2] : i4 from vector<2xi4>
  %14 = vector.insert %13, %arg1 [0] : i4 into vector<1xi4>
  return %14 : vector<1xi4>
}
