// run: @create(2, 5) -> [poison, poison], [5, 5], [[5, 0], [0, 5]], [[0, 1], [10, 11]]
// run: @create(-1, 5) -> ub
func.func @create(%n: index, %x: index) -> (tensor<?xi8>, tensor<?xindex>, tensor<2x2xindex>, tensor<?x2xindex>) {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%n) : tensor<?xi8>
  %1 = tensor.splat %x[%n] : tensor<?xindex>
  %2 = tensor.from_elements %x, %c0, %c0, %x : tensor<2x2xindex>
  %3 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %v = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
    tensor.yield %v : index
  } : tensor<?x2xindex>
  return %0, %1, %2, %3 : tensor<?xi8>, tensor<?xindex>, tensor<2x2xindex>, tensor<?x2xindex>
}

// run: @shape([[1, 2, 3]], 1) -> 3, 2, [[1, 2, 3]]
// run: @shape([[1, 2, 3]], 2) -> ub
// run: @shape([[1, 2]], 1) -> ub
// run-after: @shape([[1, 2]], 2) -> poison, 2, poison
func.func @shape(%t: tensor<?x?xi8>, %d: index) -> (index, index, tensor<1x3xi8>) {
  %0 = tensor.dim %t, %d : tensor<?x?xi8>
  %1 = tensor.rank %t : tensor<?x?xi8>
  %2 = tensor.cast %t : tensor<?x?xi8> to tensor<1x3xi8>
  return %0, %1, %2 : index, index, tensor<1x3xi8>
}

// run: @element([1, 2], 1, 9) -> 2, [1, 9], [1, 2]
// run: @element([1, 2], -1, 9) -> ub
// run-after: @element([1, 2], 2, 9) -> poison, poison, [1, 2]
func.func @element(%t: tensor<2xi8>, %i: index, %x: i8) -> (i8, tensor<2xi8>, tensor<2xi8>) {
  %0 = tensor.extract %t[%i] : tensor<2xi8>
  %1 = tensor.insert %x into %t[%i] : tensor<2xi8>
  return %0, %1, %t : i8, tensor<2xi8>, tensor<2xi8>
}

// run: @bitcast([1.0]) -> [0x3F800000]
func.func @bitcast(%t: tensor<1xf32>) -> tensor<1xi32> {
  %0 = tensor.bitcast %t : tensor<1xf32> to tensor<1xi32>
  return %0 : tensor<1xi32>
}

// run: @extract_slice([[1, 2, 3], [4, 5, 6]], 0, 2, 2) -> [4, 6]
// run: @extract_slice([[1, 2, 3], [4, 5, 6]], 2, 1, 9) -> [6]
// run: @extract_slice([[1, 2, 3], [4, 5, 6]], 3, 0, 1) -> []
// run: @extract_slice([[1, 2, 3], [4, 5, 6]], 1, 2, 2) -> ub
// run: @extract_slice([[1, 2, 3], [4, 5, 6]], 4, 0, 1) -> ub
// run-after: @extract_slice([[1, 2, 3], [4, 5, 6]], 4, 0, 1) -> []
// run-after: @extract_slice([[1, 2, 3], [4, 5, 6]], 1, 2, 2) -> [5, poison]
func.func @extract_slice(%t: tensor<2x3xi8>, %offset: index, %size: index, %stride: index) -> tensor<?xi8> {
  %0 = tensor.extract_slice %t[1, %offset] [1, %size] [1, %stride] : tensor<2x3xi8> to tensor<?xi8>
  return %0 : tensor<?xi8>
}

// A size that happens to be one is not a dropped dimension.
// run: @insert_column([[8], [9]], [[1, 2], [3, 4]], 2, 1) -> [[8, 2], [9, 4]]
// run: @insert_column([[8, 9]], [[1, 2], [3, 4]], 2, 1) -> ub
func.func @insert_column(%s: tensor<?x?xi8>, %t: tensor<2x2xi8>, %rows: index, %columns: index) -> tensor<2x2xi8> {
  %0 = tensor.insert_slice %s into %t[0, 0] [%rows, %columns] [1, 1] : tensor<?x?xi8> into tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// run: @insert_slice([8, 9], [[1, 2, 3], [4, 5, 6]], 2) -> [[1, 2, 3], [8, 5, 9]]
// run: @insert_slice([], [[1, 2, 3], [4, 5, 6]], 0) -> [[1, 2, 3], [4, 5, 6]]
// run: @insert_slice([8, 9], [[1, 2, 3], [4, 5, 6]], 1) -> ub
func.func @insert_slice(%s: tensor<?xi8>, %t: tensor<2x3xi8>, %size: index) -> tensor<2x3xi8> {
  %0 = tensor.insert_slice %s into %t[1, 0] [1, %size] [1, 2] : tensor<?xi8> into tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// run: @reshapes([[1, 2, 3], [4, 5, 6]], 3, [1, 6]) -> [1, 2, 3, 4, 5, 6], [[1, 2], [3, 4], [5, 6]], [[1, 2, 3, 4, 5, 6]]
// run: @reshapes([[1, 2, 3], [4, 5, 6]], 2, [1, 6]) -> ub
// run: @reshapes([[1, 2, 3], [4, 5, 6]], 3, [1, 5]) -> ub
func.func @reshapes(%t: tensor<?x3xi8>, %rows: index, %shape: tensor<2xindex>) -> (tensor<?xi8>, tensor<?x2xi8>, tensor<?x?xi8>) {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x3xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%rows, 2] : tensor<?xi8> into tensor<?x2xi8>
  %2 = tensor.reshape %t(%shape) : (tensor<?x3xi8>, tensor<2xindex>) -> tensor<?x?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?x2xi8>, tensor<?x?xi8>
}

// The region sees the indices of the result.
// run: @pad([7, 8], 2) -> [0, 1, 7, 8, 4]
// run: @pad([], 0) -> [0]
// run: @pad([7, 8], -1) -> ub
func.func @pad(%t: tensor<?xindex>, %low: index) -> tensor<?xindex> {
  %0 = tensor.pad %t low[%low] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %0 : tensor<?xindex>
}

// run: @concat([[1], [2]], [[3, 4], [5, 6]]) -> [[1, 3, 4], [2, 5, 6]]
// run: @concat([[1]], [[3, 4], [5, 6]]) -> ub
func.func @concat(%a: tensor<?x?xi8>, %b: tensor<?x2xi8>) -> tensor<?x?xi8> {
  %0 = tensor.concat dim(1) %a, %b : (tensor<?x?xi8>, tensor<?x2xi8>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

// run: @gather_scatter([[1, 2], [3, 4], [5, 6]], [[2], [0]], [[7, 7], [8, 8]]) -> [[5, 6], [1, 2]], [[8, 8], [3, 4], [7, 7]]
// run: @gather_scatter([[1, 2], [3, 4], [5, 6]], [[0], [0]], [[7, 7], [8, 8]]) -> ub
// not-native: @gather_scatter which has no lowering
func.func @gather_scatter(%t: tensor<3x2xi8>, %rows: tensor<2x1xindex>, %new: tensor<2x2xi8>) -> (tensor<2x2xi8>, tensor<3x2xi8>) {
  %0 = tensor.gather %t[%rows] gather_dims([0]) : (tensor<3x2xi8>, tensor<2x1xindex>) -> tensor<2x2xi8>
  %1 = tensor.scatter %new into %t[%rows] scatter_dims([0]) unique : (tensor<2x2xi8>, tensor<3x2xi8>, tensor<2x1xindex>) -> tensor<3x2xi8>
  return %0, %1 : tensor<2x2xi8>, tensor<3x2xi8>
}
