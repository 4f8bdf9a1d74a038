// Turning generics into named contractions. One that is refused stays a generic, with its inputs unfolded.
// PIPELINE: linalg-specialize-generic-ops

// -----

// Both operations commute.
// CHECK: linalg.matmul ins(%arg0, %arg1
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %p = arith.mulf %y, %x : f32
    %s = arith.addf %p, %acc : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// Unsigned casts.
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
// FAULTS: contraction-always-signed
func.func @f(%a: tensor<2x2xi8>, %b: tensor<2x2xf32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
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

// Transposed maps are kept, here on memrefs.
// CHECK: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>
// FAULTS: contraction-default-maps
func.func @f(%a: memref<2x2xi32>, %b: memref<2x2xi32>, %out: memref<2x2xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : memref<2x2xi32>, memref<2x2xi32>) outs(%out : memref<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  }
  return
}

// -----

// A batch, with casts that have no signedness.
// CHECK: linalg.batch_matmul ins(
func.func @f(%a: tensor<2x2x2xf16>, %b: tensor<2x2x2xf64>, %out: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>],
      iterator_types = ["parallel", "parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2x2xf16>, tensor<2x2x2xf64>) outs(%out : tensor<2x2x2xf32>) {
  ^bb0(%x: f16, %y: f64, %acc: f32):
    %u = arith.extf %x : f16 to f32
    %v = arith.truncf %y : f64 to f32
    %p = arith.mulf %u, %v : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2x2xf32>
  return %r : tensor<2x2x2xf32>
}

// -----

// Any other contraction, here on booleans.
// CHECK: linalg.contract indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>]
func.func @f(%a: tensor<2xi1>, %b: tensor<2xi1>, %out: tensor<i1>) -> tensor<i1> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = ["reduction"]}
      ins(%a, %b : tensor<2xi1>, tensor<2xi1>) outs(%out : tensor<i1>) {
  ^bb0(%x: i1, %y: i1, %acc: i1):
    %p = arith.andi %x, %y : i1
    %s = arith.ori %acc, %p : i1
    linalg.yield %s : i1
  } -> tensor<i1>
  return %r : tensor<i1>
}

// -----

// A loop that only one input has is summed, not contracted.
// CHECK: linalg.generic
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2xi32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(k, l) -> (k, l)>, affine_map<(k, l) -> (k)>, affine_map<(k, l) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2xi32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// A negated factor.
// CHECK: linalg.generic
// FAULTS: contraction-negf
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %u = arith.negf %x : f32
    %p = arith.mulf %u, %y : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// A bitcast is no conversion.
// CHECK: linalg.generic
// FAULTS: contraction-bitcast
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: i32, %y: f32, %acc: f32):
    %u = arith.bitcast %x : i32 to f32
    %p = arith.mulf %u, %y : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// A round trip through an integer drops the fraction.
// CHECK: linalg.generic
// FAULTS: contraction-cast-chain
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32, %acc: f32):
    %t = arith.fptosi %x : f32 to i32
    %u = arith.sitofp %t : i32 to f32
    %p = arith.mulf %u, %y : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// The product wraps before it is widened.
// CHECK: linalg.generic
// FAULTS: contraction-cast-of-product
func.func @f(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi8>, tensor<2x2xi8>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i8, %y: i8, %acc: i32):
    %p = arith.muli %x, %y : i8
    %w = arith.extsi %p : i8 to i32
    %s = arith.addi %acc, %w : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// The sum is rounded twice.
// CHECK: linalg.generic
func.func @f(%a: tensor<2x2xf64>, %b: tensor<2x2xf64>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf64>, tensor<2x2xf64>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f64, %y: f64, %acc: f32):
    %o = arith.extf %acc : f32 to f64
    %p = arith.mulf %x, %y : f64
    %t = arith.addf %o, %p : f64
    %s = arith.truncf %t : f64 to f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// A named op has one signedness.
// CHECK: linalg.generic
// FAULTS: contraction-mixed-signs
func.func @f(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi8>, tensor<2x2xi8>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i8, %y: i8, %acc: i32):
    %u = arith.extsi %x : i8 to i32
    %v = arith.extui %y : i8 to i32
    %p = arith.muli %u, %v : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// On i1, addi is exclusive or.
// CHECK: linalg.generic
// FAULTS: contraction-boolean-sum
func.func @f(%a: tensor<2x2xi1>, %b: tensor<2x2xi1>, %out: tensor<2x2xi1>) -> tensor<2x2xi1> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi1>, tensor<2x2xi1>) outs(%out : tensor<2x2xi1>) {
  ^bb0(%x: i1, %y: i1, %acc: i1):
    %p = arith.muli %x, %y : i1
    %s = arith.addi %acc, %p : i1
    linalg.yield %s : i1
  } -> tensor<2x2xi1>
  return %r : tensor<2x2xi1>
}

// -----

// A named op would drop the flag.
// CHECK: linalg.generic
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y overflow<nsw> : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// A named op would drop the rounding mode.
// CHECK: linalg.generic
func.func @f(%a: tensor<2x2xf64>, %b: tensor<2x2xf32>, %out: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xf64>, tensor<2x2xf32>) outs(%out : tensor<2x2xf32>) {
  ^bb0(%x: f64, %y: f32, %acc: f32):
    %u = arith.truncf %x toward_zero : f64 to f32
    %p = arith.mulf %u, %y : f32
    %s = arith.addf %acc, %p : f32
    linalg.yield %s : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// A difference.
// CHECK: linalg.generic
// FAULTS: contraction-any-sum
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.subi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// A sum of maxima.
// CHECK: linalg.generic
// FAULTS: contraction-any-product
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.maxsi %x, %y : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// Nothing accumulates.
// CHECK: linalg.generic
// FAULTS: contraction-any-accumulator
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %y : i32
    %s = arith.addi %x, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// A square.
// CHECK: linalg.generic
// FAULTS: contraction-any-factors
func.func @f(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>, %out: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<2x2xi32>, tensor<2x2xi32>) outs(%out : tensor<2x2xi32>) {
  ^bb0(%x: i32, %y: i32, %acc: i32):
    %p = arith.muli %x, %x : i32
    %s = arith.addi %acc, %p : i32
    linalg.yield %s : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
