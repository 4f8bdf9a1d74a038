// run: @padding([1, 2, 3], 2, 9) -> [3, 9], [3, poison]
// run: @padding([1, 2, 3], 5, 9) -> [9, 9], [poison, poison]
// run: @padding([1, 2, 3], -1, 9) -> ub
func.func @padding(%t: tensor<?xi8>, %i: index, %pad: i8) -> (vector<2xi8>, vector<2xi8>) {
  %poison = ub.poison : i8
  %0 = vector.transfer_read %t[%i], %pad : tensor<?xi8>, vector<2xi8>
  %1 = vector.transfer_read %t[%i], %poison : tensor<?xi8>, vector<2xi8>
  return %0, %1 : vector<2xi8>, vector<2xi8>
}

// `in_bounds` is a promise about the lanes that are on.
// run: @in_bounds([1, 2, 3], 2, [1, 0], 9) -> [3, 9]
// run: @in_bounds([1, 2, 3], 2, [1, 1], 9) -> ub
// run-after: @in_bounds([1, 2, 3], 2, [1, 1], 9) -> [3, poison]
func.func @in_bounds(%t: tensor<?xi8>, %i: index, %mask: vector<2xi1>, %pad: i8) -> vector<2xi8> {
  %0 = vector.mask %mask {
    vector.transfer_read %t[%i], %pad {in_bounds = [true]} : tensor<?xi8>, vector<2xi8>
  } : vector<2xi1> -> vector<2xi8>
  return %0 : vector<2xi8>
}

// The mask is laid out like the memory, not like the vector.
// run: @permuted_read([[1, 2, 3], [4, 5, 6]], [[1, 1, 0], [1, 0, 1]], 9) -> [[[1, 4]], [[2, 9]], [[9, 6]]], [[1, 2, 3], [4, 5, 6]]
func.func @permuted_read(%m: memref<2x3xi8>, %mask: vector<2x3xi1>, %pad: i8) -> vector<3x1x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0, %c0], %pad, %mask
      {in_bounds = [true, true, true], permutation_map = affine_map<(i, j) -> (j, 0, i)>} : memref<2x3xi8>, vector<3x1x2xi8>
  return %0 : vector<3x1x2xi8>
}

// The index of a lane that is out of bounds must still not overflow.
// run: @far_read([1], 9223372036854775806, 9) -> [9, 9], [1]
// run: @far_read([1], 9223372036854775807, 9) -> ub
func.func @far_read(%m: memref<1xi8>, %at: index, %pad: i8) -> vector<2xi8> {
  %0 = vector.transfer_read %m[%at], %pad : memref<1xi8>, vector<2xi8>
  return %0 : vector<2xi8>
}

// A dimension that the vector does not run along must be in bounds.
// run: @broadcast_read([[1, 2], [3, 4]], 1, 9) -> [[2, 2], [4, 4], [9, 9]], [[1, 2], [3, 4]]
// run-after: @broadcast_read([[1, 2], [3, 4]], 2, 9) -> ub
func.func @broadcast_read(%m: memref<2x2xi8>, %column: index, %pad: i8) -> vector<3x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0, %column], %pad
      {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (i, 0)>} : memref<2x2xi8>, vector<3x2xi8>
  return %0 : vector<3x2xi8>
}

// run: @write([[1, 2], [3, 4]], [[0, 0], [0, 0]], 0, [[1, 0], [1, 1]]) -> [[1, 0], [2, 4]]
// run: @write([[1, 2], [3, 4]], [[0, 0], [0, 0]], 1, [[1, 1], [1, 1]]) -> [[0, 0], [1, 3]]
func.func @write(%v: vector<2x2xi8>, %t: tensor<2x2xi8>, %row: index, %mask: vector<2x2xi1>) -> tensor<2x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%row, %c0], %mask {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<2x2xi8>, tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// run: @rank_zero(5, 0) -> 5, 5
func.func @rank_zero(%t: tensor<i8>, %m: memref<i8>) -> vector<i8> {
  %pad = arith.constant 0 : i8
  %0 = vector.transfer_read %t[], %pad : tensor<i8>, vector<i8>
  vector.transfer_write %0, %m[] : vector<i8>, memref<i8>
  return %0 : vector<i8>
}

// run: @load_store([1, 2, 3], 1, 0) -> [2, 3, 3]
// run: @load_store([1, 2, 3], 2, 0) -> ub
// run-after: @load_store([1, 2, 3], 2, 0) -> [3, poison, 3]
// run-after: @load_store([1, 2, 3], 0, 2) -> ub
func.func @load_store(%m: memref<3xi8>, %from: index, %to: index) {
  %0 = vector.load %m[%from] : memref<3xi8>, vector<2xi8>
  vector.store %0, %m[%to] : memref<3xi8>, vector<2xi8>
  return
}

// run: @masked([1, 2, 3], 1, [0, 1, 0], [7, 8, 9]) -> [7, 3, 9], [1, 2, 8]
// run-after: @masked([1, 2, 3], 1, [0, 0, 1], [7, 8, 9]) -> ub
func.func @masked(%m: memref<3xi8>, %i: index, %mask: vector<3xi1>, %v: vector<3xi8>) -> vector<3xi8> {
  %0 = vector.maskedload %m[%i], %mask, %v : memref<3xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.maskedstore %m[%i], %mask, %v : memref<3xi8>, vector<3xi1>, vector<3xi8>
  return %0 : vector<3xi8>
}

// run: @packed([1, 2, 3], 1, [1, 0, 1], [7, 8, 9]) -> [2, 8, 3], [1, 7, 9]
func.func @packed(%m: memref<3xi8>, %i: index, %mask: vector<3xi1>, %v: vector<3xi8>) -> vector<3xi8> {
  %0 = vector.expandload %m[%i], %mask, %v : memref<3xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.compressstore %m[%i], %mask, %v : memref<3xi8>, vector<3xi1>, vector<3xi8>
  return %0 : vector<3xi8>
}

// run: @indexed([1, 2, 3], 1, [1, 99, -1], [1, 0, 1], [7, 8, 9]) -> [3, 8, 1], [9, 2, 7]
// run: @indexed([1, 2, 3], 1, [1, 99, -1], [1, 1, 1], [7, 8, 9]) -> ub
func.func @indexed(%m: memref<3xi8>, %i: index, %offsets: vector<3xi32>, %mask: vector<3xi1>, %v: vector<3xi8>) -> vector<3xi8> {
  %0 = vector.gather %m[%i][%offsets], %mask, %v : memref<3xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.scatter %m[%i][%offsets], %mask, %v : memref<3xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8>
  return %0 : vector<3xi8>
}

// After a pass, an offset may run past the end of a row, as those that the vectorizer computes do.
// run: @gather_rows([[1, 2], [3, 4]], [1, 3], [1, 0], [8, 9]) -> [2, poison]
// run: @gather_rows([[1, 2], [3, 4]], [1, 3], [1, 1], [8, 9]) -> ub
// run-after: @gather_rows([[1, 2], [3, 4]], [1, 3], [1, 1], [8, 9]) -> [2, 4]
func.func @gather_rows(%t: tensor<2x2xi8>, %offsets: vector<2xindex>, %mask: vector<2xi1>, %other: vector<2xi8>) -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<true> : vector<2xi1>
  %0 = vector.mask %mask {
    vector.gather %t[%c0, %c0][%offsets], %all, %other : tensor<2x2xi8>, vector<2xindex>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  } : vector<2xi1> -> vector<2xi8>
  return %0 : vector<2xi8>
}

// run: @past_the_row([[1, 2], [3, 4]], 0) -> ub
// run-after: @past_the_row([[1, 2], [3, 4]], 0) -> [1, 2, 3], [[1, 2], [3, 4]]
// run-after: @past_the_row([[1, 2], [3, 4]], 1) -> [3, 4, poison], [[1, 2], [3, 4]]
func.func @past_the_row(%m: memref<2x2xi32>, %i: index) -> vector<3xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.load %m[%i, %c0] : memref<2x2xi32>, vector<3xi32>
  return %0 : vector<3xi32>
}

// not-native: @transfer_of_vectors the harness has no memrefs of vectors
// run: @transfer_of_vectors([[1, 2], [3, 4]], [8, 9]) -> [[3, 4], [8, 9]], [[3, 4], [8, 9]]
func.func @transfer_of_vectors(%m: memref<2xvector<2xi32>>, %pad: vector<2xi32>) -> vector<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_read %m[%c1], %pad : memref<2xvector<2xi32>>, vector<2x2xi32>
  vector.transfer_write %0, %m[%c0] : vector<2x2xi32>, memref<2xvector<2xi32>>
  return %0 : vector<2x2xi32>
}
