// run: @exact_unary([-1.5, 0.25]) -> [1.5, 0.25], [1.5, -0.25], [-1.0, 1.0], [-2.0, 0.0], [-2.0, 0.0]
func.func @exact_unary(%a: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = linalg.abs ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.negf ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %2 = linalg.ceil ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %3 = linalg.floor ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %4 = linalg.round ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2, %3, %4 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// run: @powers([4.0, 0.25]) -> [2.0, 0.5], [0.5, 2.0], [16.0, 0.0625], [0.25, 4.0]
func.func @powers(%a: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = linalg.sqrt ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.rsqrt ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %2 = linalg.square ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %3 = linalg.reciprocal ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// run: @transcendental([1.0, 0.5]) -> [2.71828175, 1.64872122], [0.0, -0.693147182], [0.761594176, 0.462117165], [0.842700779, 0.520499885]
func.func @transcendental(%a: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = linalg.exp ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.log ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %2 = linalg.tanh ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %3 = linalg.erf ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// run: @binary([4.0, 1.0], [0.5, 2.0]) -> [4.5, 3.0], [3.5, -1.0], [2.0, 2.0], [8.0, 0.5], [4.0, 2.0], [0.5, 1.0], [2.0, 1.0]
func.func @binary(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0 = linalg.add ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.sub ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %2 = linalg.mul ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %3 = linalg.div ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %4 = linalg.max ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %5 = linalg.min ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %6 = linalg.powf ins(%a, %b : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// run: @integers([-8, 7], [2, 2]) -> [-4, 3], [124, 3], [-10, 5]
// run: @integers([1, 1], [1, 0]) -> ub
func.func @integers(%a: tensor<2xi8>, %b: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) {
  %0 = linalg.div ins(%a, %b : tensor<2xi8>, tensor<2xi8>) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  %1 = linalg.div_unsigned ins(%a, %b : tensor<2xi8>, tensor<2xi8>) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  %2 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a, %b : tensor<2xi8>, tensor<2xi8>) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  return %0, %1, %2 : tensor<2xi8>, tensor<2xi8>, tensor<2xi8>
}

// run: @select([true, false], [1, 2], [3, 4]) -> [1, 4]
func.func @select(%c: tensor<2xi1>, %a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi8> {
  %0 = linalg.select ins(%c, %a, %b : tensor<2xi1>, tensor<2xi8>, tensor<2xi8>) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
