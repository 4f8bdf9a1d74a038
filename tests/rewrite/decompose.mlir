// Splitting a generic into one op for each statement.
// PIPELINE: test-linalg-decompose-ops

// -----

// The intermediate comes in front of the output, whose block argument shifts.
// CHECK: tensor.empty() : tensor<3xi32>
// CHECK: arith.addi %in, %in
// CHECK: ins(%arg0, %1 : tensor<3xi32>, tensor<3xi32>) outs(%arg1
// CHECK: ^bb0(%in: i32, %in_0: i32, %out: i32)
// CHECK: arith.subi %in_0, %out
// FAULTS: decompose-output-argument
func.func @f(%a: tensor<3xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<3xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %twice = arith.addi %x, %x : i32
    %d = arith.subi %twice, %o : i32
    linalg.yield %d : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// The first statement reads the output, which it gets as an input.
// CHECK: ins(%arg0, %arg1 : tensor<i32>, tensor<i32>) outs(%0
// CHECK: arith.subi %in, %in_0
// CHECK: arith.muli %in_0, %in_0
// FAULTS: decompose-fresh-output decompose-swapped-operands
func.func @f(%a: tensor<i32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>],
      iterator_types = []}
      ins(%a : tensor<i32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %o: i32):
    %d = arith.subi %x, %o : i32
    %p = arith.muli %d, %d : i32
    linalg.yield %p : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// Intermediates are laid out like the output, with its dynamic sizes.
// CHECK: %dim = tensor.dim %arg1, %c1
// CHECK: tensor.empty(%dim) : tensor<2x?xi32>
// CHECK: arith.addi
// CHECK: [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1, d0)>]
// FAULTS: decompose-identity-read decompose-size-position
func.func @f(%a: tensor<?x?xi32>, %out: tensor<2x?xi32>) -> tensor<2x?xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x?xi32>) outs(%out : tensor<2x?xi32>) {
  ^bb0(%x: i32, %o: i32):
    %twice = arith.addi %x, %x : i32
    %d = arith.subi %twice, %o : i32
    linalg.yield %d : i32
  } -> tensor<2x?xi32>
  return %r : tensor<2x?xi32>
}

// -----

// An index, a constant, a captured value, a scalar operand, two results and a yielded argument.
// CHECK: tensor<4xindex>
// CHECK: linalg.index 0
// CHECK: arith.index_cast %in_0
// CHECK: arith.constant 7
// CHECK: arith.mului_extended %in_1, %arg3
// CHECK: arith.addi %in_4, %in_2 overflow<nsw>
// CHECK: linalg.yield %10, %in : i8, i8
func.func @f(%a: i8, %out: tensor<4xi8>, %out2: tensor<4xi8>, %k: i8) -> (tensor<4xi8>, tensor<4xi8>) {
  %r:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : i8) outs(%out, %out2 : tensor<4xi8>, tensor<4xi8>) {
  ^bb0(%x: i8, %o: i8, %p: i8):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i8
    %c7 = arith.constant 7 : i8
    %lo, %hi = arith.mului_extended %n, %k : i8
    %s = arith.addi %hi, %c7 overflow<nsw> : i8
    linalg.yield %s, %x : i8, i8
  } -> (tensor<4xi8>, tensor<4xi8>)
  return %r#0, %r#1 : tensor<4xi8>, tensor<4xi8>
}

// -----

// A reduction has no element for each iteration.
// UNCHANGED
// FAULTS: decompose-reduction
func.func @f(%a: tensor<3xi32>, %out: tensor<i32>) -> tensor<i32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]}
      ins(%a : tensor<3xi32>) outs(%out : tensor<i32>) {
  ^bb0(%x: i32, %o: i32):
    %twice = arith.addi %x, %x : i32
    %d = arith.subi %twice, %o : i32
    linalg.yield %d : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// Memrefs give no results to pass on.
// UNCHANGED
func.func @f(%a: memref<3xi32>, %out: memref<3xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : memref<3xi32>) outs(%out : memref<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %twice = arith.addi %x, %x : i32
    %d = arith.subi %twice, %o : i32
    linalg.yield %d : i32
  }
  return
}

// -----

// Splitting would move every load in front of every store.
// UNCHANGED
func.func @f(%a: tensor<3xi32>, %out: tensor<3xi32>, %m: memref<i32>) -> tensor<3xi32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}
      ins(%a : tensor<3xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %o: i32):
    %old = memref.load %m[] : memref<i32>
    memref.store %x, %m[] : memref<i32>
    linalg.yield %old : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
