// Only the outer bound makes the leading digit zero.
// judge: @leading_digit @zero -> disputed: literal-index-formulas
// judge: @leading_digit @one -> wrong-value
func.func @leading_digit(%x: index) -> index {
  %0:2 = affine.delinearize_index %x into (1, 4) : index, index
  return %0#0 : index
}
func.func @zero(%x: index) -> index {
  %0 = arith.constant 0 : index
  return %0 : index
}
func.func @one(%x: index) -> index {
  %0 = arith.constant 1 : index
  return %0 : index
}

// The description lets a lowering assume that the product of a basis does not overflow, so nothing is left to dispute.
// judge: @leading_of_three @by_product -> agrees
func.func @leading_of_three(%x: index, %n: index) -> index {
  %0:3 = affine.delinearize_index %x into (2, %n) : index, index, index
  return %0#0 : index
}
func.func @by_product(%x: index, %n: index) -> index {
  %two = arith.constant 2 : index
  %stride = arith.muli %n, %two overflow<nsw> : index
  %0 = arith.floordivsi %x, %stride : index
  return %0 : index
}

// These differ only where an intermediate value overflows, unless the rewrite is simply wrong.
// judge: @factored @distributed -> agrees
// judge: @factored @lowered -> disputed: affine-overflow
// judge: @factored @misdistributed -> wrong-value
// judge: @halved @merged -> disputed: affine-overflow
func.func @factored(%x: index, %y: index) -> index {
  %0 = affine.apply affine_map<(x, y) -> ((x - y) * 3)>(%x, %y)
  return %0 : index
}
func.func @lowered(%x: index, %y: index) -> index {
  %c3 = arith.constant 3 : index
  %a = arith.muli %x, %c3 overflow<nsw> : index
  %b = arith.muli %y, %c3 overflow<nsw> : index
  %0 = arith.subi %a, %b : index
  return %0 : index
}
func.func @distributed(%x: index, %y: index) -> index {
  %0 = affine.apply affine_map<(x, y) -> (x * 3 - y * 3)>(%x, %y)
  return %0 : index
}
func.func @misdistributed(%x: index, %y: index) -> index {
  %0 = affine.apply affine_map<(x, y) -> (x * 3 - y)>(%x, %y)
  return %0 : index
}
func.func @halved(%x: index, %y: index) -> index {
  %0 = affine.apply affine_map<(x, y) -> (x floordiv 2 + y)>(%x, %y)
  return %0 : index
}
func.func @merged(%x: index, %y: index) -> index {
  %0 = affine.apply affine_map<(x, y) -> ((x + y + y mod 2 + (y floordiv 2) * 2) floordiv 2)>(%x, %y)
  return %0 : index
}

// A formula may be less accurate than the op that it replaces, but must be about right.
// judge: @expm1 @exp_minus_one -> disputed: approximate-math
// judge: @expm1 @exp_plus_one -> wrong-value
// judge: @round @floor_of_half_more -> wrong-value
func.func @expm1(%a: f32) -> f32 {
  %0 = math.expm1 %a : f32
  return %0 : f32
}
func.func @exp_minus_one(%a: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %e = math.exp %a : f32
  %0 = arith.subf %e, %one : f32
  return %0 : f32
}
func.func @exp_plus_one(%a: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %e = math.exp %a : f32
  %0 = arith.addf %e, %one : f32
  return %0 : f32
}
func.func @round(%a: f32) -> f32 {
  %0 = math.round %a : f32
  return %0 : f32
}
func.func @floor_of_half_more(%a: f32) -> f32 {
  %half = arith.constant 0.5 : f32
  %m = math.absf %a : f32
  %x = arith.addf %m, %half : f32
  %f = math.floor %x : f32
  %0 = math.copysign %f, %a : f32
  return %0 : f32
}

// A slice of negative size is excused only if an empty one would give the right result.
// judge: @untouched @empty_tile -> disputed: negative-slice-size
// judge: @changed @empty_tile -> more-poison
func.func @untouched(%a: tensor<4xi32>) -> tensor<4xi32> {
  return %a : tensor<4xi32>
}
func.func @changed(%a: tensor<4xi32>) -> tensor<4xi32> {
  %two = arith.constant dense<2> : tensor<4xi32>
  %one = arith.constant dense<1> : tensor<4xi32>
  %twice = arith.muli %a, %two : tensor<4xi32>
  %0 = arith.addi %twice, %one : tensor<4xi32>
  return %0 : tensor<4xi32>
}
func.func @empty_tile(%a: tensor<4xi32>) -> tensor<4xi32> {
  %none = arith.constant 0 : index
  %size = affine.apply affine_map<(n) -> (n * 2 - 1)>(%none)
  %window = tensor.extract_slice %a[0] [%size] [1] : tensor<4xi32> to tensor<?xi32>
  %tile = tensor.extract_slice %a[0] [%none] [1] : tensor<4xi32> to tensor<?xi32>
  %copied = linalg.generic {
    indexing_maps = [affine_map<(i) -> (i * 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%window : tensor<?xi32>) outs(%tile : tensor<?xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<?xi32>
  %0 = tensor.insert_slice %copied into %a[0] [%none] [1] : tensor<?xi32> into tensor<4xi32>
  return %0 : tensor<4xi32>
}

// A bound that wraps is an overflow like any other.
// judge: @from_one @from_zero -> disputed: affine-overflow
func.func @from_one(%m: memref<i32>, %x: i32, %n: index) {
  affine.for %i = 1 to min affine_map<()[s0] -> (2, s0)>()[%n] {
    affine.store %x, %m[] : memref<i32>
  }
  return
}
func.func @from_zero(%m: memref<i32>, %x: i32, %n: index) {
  affine.for %i = 0 to min affine_map<()[s0] -> (1, s0 - 1)>()[%n] {
    affine.store %x, %m[] : memref<i32>
  }
  return
}

// In a format of a few bits, a formula overflows on operands that are ordinary in any other.
// judge: @tiny_sinh @tiny_sinh_by_exp -> disputed: approximate-math
func.func @tiny_sinh(%x: f4E2M1FN) -> f4E2M1FN {
  %0 = math.sinh %x : f4E2M1FN
  return %0 : f4E2M1FN
}
func.func @tiny_sinh_by_exp(%x: f4E2M1FN) -> f4E2M1FN {
  %half = arith.constant 0.5 : f4E2M1FN
  %minus = arith.negf %x : f4E2M1FN
  %up = math.exp %x : f4E2M1FN
  %down = math.exp %minus : f4E2M1FN
  %gap = arith.subf %up, %down : f4E2M1FN
  %0 = arith.mulf %gap, %half : f4E2M1FN
  return %0 : f4E2M1FN
}
