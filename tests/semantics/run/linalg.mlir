// run: @generic([[1, 2], [3, 4], [5, 6]], [100, 200]) -> [113, 216]
// run: @generic([[1, 2]], [100]) -> ub
func.func @generic(%a: tensor<?x?xindex>, %init: tensor<?xindex>) -> tensor<?xindex> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<?x?xindex>) outs(%init : tensor<?xindex>) {
  ^bb0(%x: index, %sum: index):
    %k = linalg.index 1 : index
    %weighted = arith.muli %x, %k : index
    %new = arith.addi %sum, %weighted : index
    linalg.yield %new : index
  } -> tensor<?xindex>
  return %0 : tensor<?xindex>
}

// An element that no iteration writes keeps its initial value.
// run: @diagonal([1, 2], [[9, 9], [9, 9]]) -> [[1, 9], [9, 2]]
func.func @diagonal(%a: tensor<2xi8>, %init: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<2xi8>) outs(%init : tensor<2x2xi8>) {
  ^bb0(%x: i8, %old: i8):
    linalg.yield %x : i8
  } -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// run: @on_buffers([[1, 2]], [[3], [4]], [[0]]) -> [[1, 2]], [[3], [4]], [[16]]
func.func @on_buffers(%a: memref<1x2xi8>, %b: memref<2x?xi8, strided<[?, ?], offset: ?>>, %c: memref<1x1xi8>) {
  %five = arith.constant 5 : i8
  linalg.fill ins(%five : i8) outs(%c : memref<1x1xi8>)
  linalg.matmul ins(%a, %b : memref<1x2xi8>, memref<2x?xi8, strided<[?, ?], offset: ?>>) outs(%c : memref<1x1xi8>)
  return
}

// On i1, the sum is `or`.
// run: @boolean_dot([true, true], [true, true], false) -> true
func.func @boolean_dot(%a: tensor<2xi1>, %b: tensor<2xi1>, %c: tensor<i1>) -> tensor<i1> {
  %0 = linalg.dot ins(%a, %b : tensor<2xi1>, tensor<2xi1>) outs(%c : tensor<i1>) -> tensor<i1>
  return %0 : tensor<i1>
}

// run: @map_and_copy([-1, 2], [5, 5]) -> [-6, -3], [255, 2]
func.func @map_and_copy(%a: tensor<2xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi16>) {
  %0 = linalg.map { arith.subi } ins(%a, %b : tensor<2xi8>, tensor<2xi8>) outs(%a : tensor<2xi8>)
  %e = tensor.empty() : tensor<2xi16>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2xi8>) outs(%e : tensor<2xi16>) -> tensor<2xi16>
  return %0, %1 : tensor<2xi8>, tensor<2xi16>
}

// run: @reduce_and_broadcast([[1, 2, 3], [4, 5, 6]], [10, 20]) -> [16, 35], [[10, 10, 10], [20, 20, 20]]
func.func @reduce_and_broadcast(%a: tensor<2x3xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>, tensor<2x3xi8>) {
  %0 = linalg.reduce { arith.addi } ins(%a : tensor<2x3xi8>) outs(%b : tensor<2xi8>) dimensions = [1]
  %1 = linalg.broadcast ins(%b : tensor<2xi8>) outs(%a : tensor<2x3xi8>) dimensions = [1]
  return %0, %1 : tensor<2xi8>, tensor<2x3xi8>
}

// Dimension i of the result is dimension permutation[i] of the input.
// run: @transpose([[[1, 2, 3]], [[4, 5, 6]]]) -> [[[1, 4], [2, 5], [3, 6]]]
func.func @transpose(%a: tensor<2x1x3xi8>) -> tensor<1x3x2xi8> {
  %e = tensor.empty() : tensor<1x3x2xi8>
  %0 = linalg.transpose ins(%a : tensor<2x1x3xi8>) outs(%e : tensor<1x3x2xi8>) permutation = [1, 2, 0]
  return %0 : tensor<1x3x2xi8>
}

// An empty range leaves the generator no choice.
// run: @fill_rng(2.0, 2.0, 7) -> [[2.0, 2.0]]
func.func @fill_rng(%min: f64, %max: f64, %seed: i32) -> tensor<1x2xf32> {
  %e = tensor.empty() : tensor<1x2xf32>
  %0 = linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%e : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// run: @softmax([[1000.0, 0.0], [1000.0, 1000.0]]) -> [[0.5, 0.0], [0.5, 1.0]]
// run: @softmax([[-inf, 3.0], [2.0, -inf]]) -> [[0.0, 1.0], [1.0, 0.0]]
// run: @softmax([[-inf, inf], [-inf, 1.0]]) -> [[nan, nan], [nan, nan]]
func.func @softmax(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %e = tensor.empty() : tensor<2x2xf32>
  %0 = linalg.softmax dimension(0) ins(%a : tensor<2x2xf32>) outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// run: @pack([[1, 2, 3], [4, 5, 6]], 9) -> [[[1, 2], [4, 5]], [[3, 9], [6, 9]]], [[1, 2, 3], [4, 5, 6]]
func.func @pack(%a: tensor<2x3xi8>, %pad: i8) -> (tensor<2x2x2xi8>, tensor<2x3xi8>) {
  %e = tensor.empty() : tensor<2x2x2xi8>
  %0 = linalg.pack %a padding_value(%pad : i8) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
      into %e : tensor<2x3xi8> -> tensor<2x2x2xi8>
  %f = tensor.empty() : tensor<2x3xi8>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]
      into %f : tensor<2x2x2xi8> -> tensor<2x3xi8>
  return %0, %1 : tensor<2x2x2xi8>, tensor<2x3xi8>
}

// run: @pack_without_padding([1, 2, 3], [[0, 0], [0, 0]]) -> ub
func.func @pack_without_padding(%a: tensor<?xi8>, %e: tensor<?x2xi8>) -> tensor<?x2xi8> {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<?xi8> -> tensor<?x2xi8>
  return %0 : tensor<?x2xi8>
}
