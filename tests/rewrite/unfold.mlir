// Unfolding projected permutations into transposes and broadcasts.
// PIPELINE: linalg-morph-ops{generic-to-named}

// -----

// A permutation that is not its own inverse.
// CHECK: outs(%0 : tensor<2x3x4xi32>) permutation = [1, 2, 0]
// CHECK: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>,
// CHECK: ins(%transposed, %arg1
// FAULTS: unfold-inverted-permutation unfold-stale-map
func.func @f(%a: tensor<4x2x3xi32>, %b: tensor<2x3x4xi32>, %out: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (k, i, j)>, affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i, j, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<4x2x3xi32>, tensor<2x3x4xi32>) outs(%out : tensor<2x3x4xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %s = arith.xori %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<2x3x4xi32>
  return %r : tensor<2x3x4xi32>
}

// -----

// A transpose and then a broadcast, and a broadcast from rank 0.
// CHECK: permutation = [1, 0]
// CHECK: linalg.broadcast ins(%transposed
// CHECK: dimensions = [1]
// CHECK: dimensions = [0, 1, 2]
// FAULTS: unfold-broadcast-only unfold-leading-broadcast
func.func @f(%a: tensor<2x2xi32>, %b: tensor<i32>, %out: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> ()>, affine_map<(i, j, k) -> (i, j, k)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<i32>) outs(%out : tensor<2x2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %s = arith.xori %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<2x2x2xi32>
  return %r : tensor<2x2x2xi32>
}

// -----

// A map that is no projected permutation stays, and so does an empty loop.
// CHECK: outs(%0 : tensor<0x2xi32>) dimensions = [0]
// CHECK: (d0, d1) -> (d0 + d1)
// CHECK: ins(%arg0, %broadcasted
func.func @f(%a: tensor<4xi32>, %b: tensor<2xi32>, %out: tensor<0xi32>) -> tensor<0xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a, %b : tensor<4xi32>, tensor<2xi32>) outs(%out : tensor<0xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %s = arith.xori %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<0xi32>
  return %r : tensor<0xi32>
}

// -----

// A scalar operand.
// UNCHANGED
// FAULTS: unfold-scalar-operand
func.func @f(%a: tensor<2x3xi32>, %b: i32, %out: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<2x3xi32>, i32) outs(%out : tensor<3x2xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %s = arith.xori %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}

// -----

// A dynamic shape.
// UNCHANGED
func.func @f(%a: tensor<2x?xi32>, %b: tensor<3xi32>, %out: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<2x?xi32>, tensor<3xi32>) outs(%out : tensor<3x2xi32>) {
  ^bb0(%x: i32, %y: i32, %o: i32):
    %s = arith.xori %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}
