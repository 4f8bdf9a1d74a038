// run: @dot([-1, 0, -3], [7, 2, 3], -2) -> -18
func.func @dot(%a: tensor<3xi32>, %b: tensor<3xi32>, %c: tensor<i32>) -> tensor<i32> {
  %0 = linalg.dot ins(%a, %b : tensor<3xi32>, tensor<3xi32>) outs(%c : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// run: @matvec([[-3, -3, -4], [2, 4, 0]], [8, 8, -4], [-1, 4]) -> [-33, 52]
func.func @matvec(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.matvec ins(%a, %b : tensor<2x3xi32>, tensor<3xi32>) outs(%c : tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// run: @vecmat([4, 1, 0], [[8, -2], [9, -3], [0, -1]], [-4, 9]) -> [37, -2]
func.func @vecmat(%a: tensor<3xi32>, %b: tensor<3x2xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.vecmat ins(%a, %b : tensor<3xi32>, tensor<3x2xi32>) outs(%c : tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// run: @matmul([[6, 8, 0], [8, 0, -1]], [[-2, 0], [0, 6], [9, 7]], [[9, 9], [1, -3]]) -> [[-3, 57], [-24, -10]]
func.func @matmul(%a: tensor<2x3xi32>, %b: tensor<3x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x2xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// run: @quantized_matmul([[9, 5, 1], [6, 2, 4]], [[-1], [-2], [-1]], 1, 2, [[3], [0]]) -> [[-37], [-28]]
func.func @quantized_matmul(%a: tensor<2x3xi32>, %b: tensor<3x1xi32>, %za: i32, %zb: i32, %c: tensor<2x1xi32>) -> tensor<2x1xi32> {
  %0 = linalg.quantized_matmul ins(%a, %b, %za, %zb : tensor<2x3xi32>, tensor<3x1xi32>, i32, i32) outs(%c : tensor<2x1xi32>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// run: @batch_matvec([[[-3, 9, 9], [4, 9, 0]], [[-4, 0, 5], [7, 0, 9]]], [[8, 4, -1], [2, 2, 5]], [[0, 2], [3, -2]]) -> [[3, 70], [20, 57]]
func.func @batch_matvec(%a: tensor<2x2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.batch_matvec ins(%a, %b : tensor<2x2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// run: @batch_vecmat([[-1, 0, 0], [9, 8, -4]], [[[-3, -4], [3, 6], [0, 4]], [[4, 6], [3, 7], [1, -2]]], [[6, -1], [-3, 2]]) -> [[9, 3], [53, 120]]
func.func @batch_vecmat(%a: tensor<2x3xi32>, %b: tensor<2x3x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.batch_vecmat ins(%a, %b : tensor<2x3xi32>, tensor<2x3x2xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// run: @batch_matmul([[[-1, 6, 6], [3, 0, -2]], [[1, 2, 7], [5, 1, 6]]], [[[4], [-1], [1]], [[-3], [9], [-4]]], [[[7], [-1]], [[0], [8]]]) -> [[[3], [9]], [[-13], [-22]]]
func.func @batch_matmul(%a: tensor<2x2x3xi32>, %b: tensor<2x3x1xi32>, %c: tensor<2x2x1xi32>) -> tensor<2x2x1xi32> {
  %0 = linalg.batch_matmul ins(%a, %b : tensor<2x2x3xi32>, tensor<2x3x1xi32>) outs(%c : tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
  return %0 : tensor<2x2x1xi32>
}

// run: @quantized_batch_matmul([[[5, 5, 9], [-1, -3, 1]], [[-2, 0, 3], [-4, -4, 1]]], [[[7], [-3], [0]], [[7], [6], [1]]], 1, 2, [[[-4], [1]], [[0], [1]]]) -> [[[-20], [11]], [[-21], [-44]]]
func.func @quantized_batch_matmul(%a: tensor<2x2x3xi32>, %b: tensor<2x3x1xi32>, %za: i32, %zb: i32, %c: tensor<2x2x1xi32>) -> tensor<2x2x1xi32> {
  %0 = linalg.quantized_batch_matmul ins(%a, %b, %za, %zb : tensor<2x2x3xi32>, tensor<2x3x1xi32>, i32, i32) outs(%c : tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
  return %0 : tensor<2x2x1xi32>
}

// run: @batch_reduce_matmul([[[-2, 8, 6], [2, 9, 9]], [[5, 6, 9], [-3, 0, 5]]], [[[-1], [3], [0]], [[-2], [0], [2]]], [[5], [-2]]) -> [[39], [39]]
func.func @batch_reduce_matmul(%a: tensor<2x2x3xi32>, %b: tensor<2x3x1xi32>, %c: tensor<2x1xi32>) -> tensor<2x1xi32> {
  %0 = linalg.batch_reduce_matmul ins(%a, %b : tensor<2x2x3xi32>, tensor<2x3x1xi32>) outs(%c : tensor<2x1xi32>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// run: @mmt4d([[[[1, 5]], [[-4, 1]], [[-4, 3]]], [[[-2, 1]], [[8, 8]], [[1, 0]]]], [[[[5, -3], [3, -1]], [[2, -1], [-3, -4]], [[-4, -4], [7, -2]]]], [[[[5, 6]]], [[[-2, 5]]]]) -> [[[[-10, -22]]], [[[-11, -51]]]]
func.func @mmt4d(%a: tensor<2x3x1x2xi32>, %b: tensor<1x3x2x2xi32>, %c: tensor<2x1x1x2xi32>) -> tensor<2x1x1x2xi32> {
  %0 = linalg.mmt4d ins(%a, %b : tensor<2x3x1x2xi32>, tensor<1x3x2x2xi32>) outs(%c : tensor<2x1x1x2xi32>) -> tensor<2x1x1x2xi32>
  return %0 : tensor<2x1x1x2xi32>
}

// run: @batch_mmt4d([[[[[-4, 4, 3], [5, -1, 1]], [[-4, -3, 9], [4, 0, 8]]]], [[[[2, 6, -1], [3, -1, -1]], [[3, 2, 3], [-4, -1, 2]]]]], [[[[[3, -1, 6], [2, 9, -1]], [[3, -1, -4], [-4, 0, 0]]]], [[[[-1, 4, -1], [8, -1, 2]], [[9, 0, -2], [1, -4, 1]]]]], [[[[[5, -3], [5, 2]]]], [[[[6, 6], [9, 8]]]]]) -> [[[[[-38, 38], [7, -14]]]], [[[[50, 12], [-37, 33]]]]]
func.func @batch_mmt4d(%a: tensor<2x1x2x2x3xi32>, %b: tensor<2x1x2x2x3xi32>, %c: tensor<2x1x1x2x2xi32>) -> tensor<2x1x1x2x2xi32> {
  %0 = linalg.batch_mmt4d ins(%a, %b : tensor<2x1x2x2x3xi32>, tensor<2x1x2x2x3xi32>) outs(%c : tensor<2x1x1x2x2xi32>) -> tensor<2x1x1x2x2xi32>
  return %0 : tensor<2x1x1x2x2xi32>
}

// run: @contract([[7, 7], [-4, 3], [2, -3]], [[2, -1], [9, 5], [-2, 1]], [[0, 6], [3, 8]]) -> [[-26, 53], [-22, 13]]
func.func @contract(%a: tensor<3x2xi32>, %b: tensor<3x2xi32>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (n, m)>]
    ins(%a, %b : tensor<3x2xi32>, tensor<3x2xi32>) outs(%c : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
