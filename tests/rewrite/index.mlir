// Expanding delinearize_index and linearize_index into arith.
// PIPELINE: func.func(affine-expand-index-ops)

// -----

// The leading result floors, and remainders are corrected upward.
// CHECK: %0 = arith.muli %arg2, %c4 overflow<nsw, nuw>
// CHECK: %1 = arith.floordivsi %arg0, %0
// CHECK: %2 = arith.remsi %arg0, %0
// CHECK: %3 = arith.cmpi slt, %2, %c0
// CHECK: %4 = arith.addi %2, %0 overflow<nsw> :
// CHECK: %5 = arith.select %3, %4, %2
// CHECK: %6 = arith.divsi %5, %arg2
// CHECK: %7 = arith.remsi %arg0, %arg2
// CHECK: return %1, %6, %10
// FAULTS: basis-drops-last basis-outer-operand basis-stride-not-product delinearize-truncates
// FAULTS: delinearize-negative-remainder delinearize-unsigned-remainder delinearize-tests-index
// FAULTS: delinearize-corrects-zero delinearize-correction-nuw
func.func @f(%x: index, %outer: index, %inner: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %x into (%outer, 4, %inner) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

// -----

// Without disjoint, nothing is nuw.
// CHECK: %0 = arith.muli %c5, %arg3 overflow<nsw> :
// CHECK: %1 = arith.muli %arg0, %0 overflow<nsw> :
// CHECK: %2 = arith.muli %arg1, %c5 overflow<nsw> :
// CHECK: %3 = arith.addi %1, %2 overflow<nsw> :
// CHECK: %4 = arith.addi %3, %arg2 overflow<nsw> :
// FAULTS: linearize-stride-nuw linearize-term-nuw linearize-sum-nuw
func.func @f(%x: index, %y: index, %z: index, %b: index) -> index {
  %r = affine.linearize_index [%x, %y, %z] by (3, %b, 5) : index
  return %r : index
}

// -----

// With disjoint, only the strides are nuw.
// CHECK: %0 = arith.muli %arg3, %arg3 overflow<nsw, nuw>
// CHECK: arith.muli %arg0, %0 overflow<nsw> :
// FAULTS: linearize-disjoint-nuw
func.func @f(%x: index, %y: index, %z: index, %b: index) -> index {
  %r = affine.linearize_index disjoint [%x, %y, %z] by (%b, %b) : index
  return %r : index
}

// -----

// Loop-invariant terms are added first, and static strides are folded.
// CHECK: %1 = arith.muli %arg0, %c5 
// CHECK: %2 = arith.addi %1, %arg1
// CHECK: %3 = arith.muli %arg2, %c15
// CHECK: %4 = arith.addi %2, %3
// FAULTS: linearize-unsorted-strides
func.func @f(%y: index, %z: index) -> index {
  %r = affine.for %i = 0 to 4 iter_args(%last = %y) -> index {
    %l = affine.linearize_index [%i, %y, %z] by (3, 5) : index
    affine.yield %l : index
  }
  return %r : index
}

// -----

// An op with one index is that index.
// CHECK: return %arg0
func.func @f(%x: index) -> index {
  %d = affine.delinearize_index %x into (8) : index
  %l = affine.linearize_index [%d] by (8) : index
  return %l : index
}

// -----

// Inside a loop, arith cannot give an affine dimension.
// UNCHANGED
func.func @f(%m: memref<8xf32>, %v: f32) -> f32 {
  affine.for %i = 0 to 2 {
    %l = affine.linearize_index [%i, %i] by (4) : index
    affine.store %v, %m[%l] : memref<8xf32>
  }
  return %v : f32
}

// -----

// A static stride that overflows.
// UNCHANGED
func.func @f(%x: index) -> index {
  %l = affine.linearize_index [%x, %x, %x] by (4294967296, 4294967296) : index
  return %l : index
}
