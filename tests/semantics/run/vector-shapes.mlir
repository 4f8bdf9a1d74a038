// run: @broadcast(7, [[1], [2]]) -> [7, 7], [[[1, 1], [2, 2]], [[1, 1], [2, 2]]]
func.func @broadcast(%x: i8, %v: vector<2x1xi8>) -> (vector<2xi8>, vector<2x2x2xi8>) {
  %0 = vector.broadcast %x : i8 to vector<2xi8>
  %1 = vector.broadcast %v : vector<2x1xi8> to vector<2x2x2xi8>
  return %0, %1 : vector<2xi8>, vector<2x2x2xi8>
}

// run: @reorder([[[1, 2, 3]], [[4, 5, 6]]]) -> [[[1, 4], [2, 5], [3, 6]]], [[1, 2], [3, 4], [5, 6]]
func.func @reorder(%v: vector<2x1x3xi8>) -> (vector<1x3x2xi8>, vector<3x2xi8>) {
  %0 = vector.transpose %v, [1, 2, 0] : vector<2x1x3xi8> to vector<1x3x2xi8>
  %1 = vector.shape_cast %v : vector<2x1x3xi8> to vector<3x2xi8>
  return %0, %1 : vector<1x3x2xi8>, vector<3x2xi8>
}

// run: @positions([[1, 2], [3, 4]], 0) -> [3, 4], 3, [[3, 4], [3, 4]], [[3, 2], [3, 4]]
// run: @positions([[1, 2], [3, 4]], 1) -> [3, 4], 4, [[3, 4], [3, 4]], [[1, 4], [3, 4]]
// run: @positions([[1, 2], [3, 4]], -1) -> [3, 4], poison, [[3, 4], [3, 4]], poison
// run: @positions([[1, 2], [3, 4]], 2) -> ub
func.func @positions(%v: vector<2x2xi8>, %i: index) -> (vector<2xi8>, i8, vector<2x2xi8>, vector<2x2xi8>) {
  %0 = vector.extract %v[1] : vector<2xi8> from vector<2x2xi8>
  %1 = vector.extract %v[1, %i] : i8 from vector<2x2xi8>
  %2 = vector.insert %0, %v[0] : vector<2xi8> into vector<2x2xi8>
  %3 = vector.insert %1, %v[0, %i] : i8 into vector<2x2xi8>
  return %0, %1, %2, %3 : vector<2xi8>, i8, vector<2x2xi8>, vector<2x2xi8>
}

// run: @slices([[1, 2, 3], [4, 5, 6]], [8, 9]) -> [[4, 5, 6]], [[2, 3], [5, 6]], [[1, 2, 3], [4, 8, 9]]
func.func @slices(%v: vector<2x3xi8>, %w: vector<2xi8>) -> (vector<1x3xi8>, vector<2x2xi8>, vector<2x3xi8>) {
  %0 = vector.extract_strided_slice %v {offsets = [1], sizes = [1], strides = [1]} : vector<2x3xi8> to vector<1x3xi8>
  %1 = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  %2 = vector.insert_strided_slice %w, %v {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %0, %1, %2 : vector<1x3xi8>, vector<2x2xi8>, vector<2x3xi8>
}

// run: @elements([1, 2]) -> [2, 1, 2], [0, 1, 2]
func.func @elements(%v: vector<2xi8>) -> (vector<3xi8>, vector<3xindex>) {
  %a, %b = vector.to_elements %v : vector<2xi8>
  %0 = vector.from_elements %b, %a, %b : vector<3xi8>
  %1 = vector.step : vector<3xindex>
  return %0, %1 : vector<3xi8>, vector<3xindex>
}

// run: @shuffles([1, 2], [3, 4]) -> [4, poison, 1], [1, 3, 2, 4], [1, 2], [3, 4]
func.func @shuffles(%a: vector<2xi8>, %b: vector<2xi8>) -> (vector<3xi8>, vector<4xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = vector.shuffle %a, %b [3, -1, 0] : vector<2xi8>, vector<2xi8>
  %1 = vector.interleave %a, %b : vector<2xi8> -> vector<4xi8>
  %2, %3 = vector.deinterleave %1 : vector<4xi8> -> vector<2xi8>
  return %0, %1, %2, %3 : vector<3xi8>, vector<4xi8>, vector<2xi8>, vector<2xi8>
}

// run: @shuffle_rows([[1, 2]], [[3, 4], [5, 6]]) -> [[5, 6], [1, 2]]
func.func @shuffle_rows(%a: vector<1x2xi8>, %b: vector<2x2xi8>) -> vector<2x2xi8> {
  %0 = vector.shuffle %a, %b [2, 0] : vector<1x2xi8>, vector<2x2xi8>
  return %0 : vector<2x2xi8>
}

// run: @bitcast([0x0201, 0x0403]) -> [1, 2, 3, 4], [0x04030201]
// run: @bitcast([0x0201, poison]) -> [1, 2, poison, poison], [poison]
func.func @bitcast(%v: vector<2xi16>) -> (vector<4xi8>, vector<1xi32>) {
  %0 = vector.bitcast %v : vector<2xi16> to vector<4xi8>
  %1 = vector.bitcast %v : vector<2xi16> to vector<1xi32>
  return %0, %1 : vector<4xi8>, vector<1xi32>
}

// run: @masks(1, 9) -> [[1, 1], [0, 0]], [[1, 0], [1, 0]]
// run: @masks(-1, 1) -> [[0, 0], [0, 0]], [[1, 0], [1, 0]]
func.func @masks(%rows: index, %columns: index) -> (vector<2x2xi1>, vector<2x2xi1>) {
  %0 = vector.create_mask %rows, %columns : vector<2x2xi1>
  %1 = vector.constant_mask [2, 1] : vector<2x2xi1>
  return %0, %1 : vector<2x2xi1>, vector<2x2xi1>
}
