// Turning named ops into generics.
// PIPELINE: linalg-generalize-named-ops

// -----

// A transpose reads by the inverse of its permutation.
// CHECK: [affine_map<(d0, d1, d2) -> (d2, d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>]
// FAULTS: generalize-inverted-transpose
func.func @f(%a: tensor<4x2x3xf32>, %out: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %r = linalg.transpose ins(%a : tensor<4x2x3xf32>) outs(%out : tensor<2x3x4xf32>) permutation = [1, 2, 0]
  return %r : tensor<2x3x4xf32>
}

// -----

// A broadcast.
// CHECK: [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>]
// FAULTS: generalize-leading-broadcast
func.func @f(%a: tensor<2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.broadcast ins(%a : tensor<2xf32>) outs(%out : tensor<2x2xf32>) dimensions = [1]
  return %r : tensor<2x2xf32>
}

// -----

// A reduction.
// CHECK: affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]
// CHECK: arith.maxsi
func.func @f(%a: tensor<2x3xi8>, %out: tensor<3xi8>) -> tensor<3xi8> {
  %r = linalg.reduce { arith.maxsi } ins(%a : tensor<2x3xi8>) outs(%out : tensor<3xi8>) dimensions = [0]
  return %r : tensor<3xi8>
}

// -----

// A fill, whose input is a scalar.
// CHECK: [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>]
func.func @f(%a: f32, %out: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.fill ins(%a : f32) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// An elementwise op.
// CHECK: linalg.generic
// CHECK: arith.subi %in, %in_0
// FAULTS: generalize-swapped-arguments
func.func @f(%a: tensor<3xi8>, %b: tensor<3xi8>, %out: tensor<3xi8>) -> tensor<3xi8> {
  %r = linalg.sub ins(%a, %b : tensor<3xi8>, tensor<3xi8>) outs(%out : tensor<3xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// -----

// A convolution.
// CHECK: (d0, d1) -> (d0 + d1)
// CHECK: ["parallel", "reduction"]
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>, %out: tensor<3xf32>) -> tensor<3xf32> {
  %r = linalg.conv_1d ins(%a, %b : tensor<4xf32>, tensor<2xf32>) outs(%out : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
