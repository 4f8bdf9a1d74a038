#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
#set = affine_set<(d0) : (d0 - 1 >= 0)>
func.func @f(%arg0: memref<6x2xindex>, %arg1: vector<1xindex>, %arg2: vector<1xindex>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  affine.for %arg3 = 0 to 2 {
    affine.if #set(%c0) {
      affine.vector_store %arg1, %arg0[%c0, %arg3] : memref<6x2xindex>, vector<1xindex>
    } else {
      affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
    }
    %0 = affine.apply #map(%c0)
    affine.if #set(%0) {
      affine.vector_store %arg1, %arg0[%0, %arg3] : memref<6x2xindex>, vector<1xindex>
    } else {
      affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
    }
    %1 = affine.apply #map1(%c0)
    affine.if #set(%1) {
      affine.vector_store %arg1, %arg0[%1, %arg3] : memref<6x2xindex>, vector<1xindex>
    } else {
      affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
    }
    %2 = affine.apply #map2(%c0)
    affine.if #set(%2) {
      affine.vector_store %arg1, %arg0[%2, %arg3] : memref<6x2xindex>, vector<1xindex>
    } else {
      affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
    }
  }
  affine.for %arg3 = 0 to 2 {
    affine.if #set(%c4) {
      affine.vector_store %arg1, %arg0[%c4, %arg3] : memref<6x2xindex>, vector<1xindex>
    } else {
      affine.vector_store %arg2, %arg0[1, 0] : memref<6x2xindex>, vector<1xindex>
    }
  }
  return
}
