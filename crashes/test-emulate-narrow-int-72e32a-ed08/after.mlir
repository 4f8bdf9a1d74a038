#map = affine_map<()[s0] -> (s0 floordiv 8)>
#map1 = affine_map<()[s0] -> (s0 mod 8)>
func.func @f(%arg0: index, %arg1: i1, %arg2: vector<1xi1>) -> vector<1xi1> {
  %alloca = memref.alloca() : memref<1xi8>
  %0 = arith.extui %arg1 : i1 to i8
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %1 = affine.apply #map()[%arg0]
  %2 = affine.apply #map1()[%arg0]
  %3 = vector.transfer_read %alloca[%1], %0 : memref<1xi8>, vector<1xi8>
  %4 = vector.bitcast %3 : vector<1xi8> to vector<8xi1>
  %cst = arith.constant dense<false> : vector<1xi1>
  %5 = vector.extract %4[%2] : i1 from vector<8xi1>
  %6 = vector.insert %5, %cst [0] : i1 into vector<1xi1>
  return %6 : vector<1xi1>
}
