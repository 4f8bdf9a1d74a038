// Generalizing a specialized contraction gives it back.
// PIPELINE: linalg-specialize-generic-ops,linalg-generalize-named-ops

// -----

// Casts and maps survive.
// ROUND-TRIP
// FAULTS: generalize-signed-casts generalize-default-maps
func.func @f(%a: tensor<2x2xi8>, %b: tensor<2x2xf32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi8>, tensor<2x2xf32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i8, %y: f32, %acc: i32):
    %u = arith.extui %x : i8 to i32
    %v = arith.fptoui %y : f32 to i32
    %p = arith.muli %u, %v : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// So do loops in another order.
// ROUND-TRIP
func.func @f(%a: tensor<2x2xi64>, %b: tensor<2x2xi8>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k, m, n) -> (m, k)>, affine_map<(k, m, n) -> (k, n)>, affine_map<(k, m, n) -> (m, n)>],
      iterator_types = ["reduction", "parallel", "parallel"]}
      ins(%a, %b : tensor<2x2xi64>, tensor<2x2xi8>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: i64, %y: i8, %acc: f32):
    %u = arith.sitofp %x : i64 to f32
    %v = arith.sitofp %y : i8 to f32
    %p = arith.mulf %u, %v : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
