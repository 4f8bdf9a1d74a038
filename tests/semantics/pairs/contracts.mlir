// A clause allows its own trade, and no other.
// judge: @maximum @maximum_number -> wrong-value
// judge: @maximum @maximum_number assumes-no-nans -> agrees
// judge: @maximum @maximum_number assumes-no-infinities -> wrong-value
// judge: @maximum @minimum assumes-no-nans -> wrong-value
// judge: @maximum @minimum caller-checks-legality -> disputed: legality-left-to-caller
func.func @maximum(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  return %0 : f32
}
func.func @maximum_number(%a: f32, %b: f32) -> f32 {
  %0 = arith.maxnumf %a, %b : f32
  return %0 : f32
}
func.func @minimum(%a: f32, %b: f32) -> f32 {
  %0 = arith.minimumf %a, %b : f32
  return %0 : f32
}

// judge: @plus_zero @itself -> wrong-value
// judge: @plus_zero @itself ignores-sign-of-zero -> agrees
func.func @plus_zero(%a: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.addf %a, %zero : f32
  return %0 : f32
}
func.func @itself(%a: f32) -> f32 {
  return %a : f32
}

// judge: @sum_from_left @sum_from_right -> wrong-value
// judge: @sum_from_left @sum_from_right reassociates -> agrees
func.func @sum_from_left(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.addf %a, %b : f32
  %1 = arith.addf %0, %c : f32
  return %1 : f32
}
func.func @sum_from_right(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.addf %b, %c : f32
  %1 = arith.addf %a, %0 : f32
  return %1 : f32
}

// judge: @product @product_of_halves -> wrong-value
// judge: @product @product_of_halves narrows-floats -> agrees
// judge: @product @square narrows-floats -> wrong-value
func.func @product(%a: f32, %b: f32) -> f32 {
  %0 = arith.mulf %a, %b : f32
  return %0 : f32
}
func.func @product_of_halves(%a: f32, %b: f32) -> f32 {
  %narrow_a = arith.truncf %a : f32 to f16
  %narrow_b = arith.truncf %b : f32 to bf16
  %wide_a = arith.extf %narrow_a : f16 to f32
  %wide_b = arith.extf %narrow_b : bf16 to f32
  %0 = arith.mulf %wide_a, %wide_b : f32
  return %0 : f32
}
func.func @square(%a: f32, %b: f32) -> f32 {
  %0 = arith.mulf %a, %a : f32
  return %0 : f32
}

// Read as unsigned, -1 is no small index.
// judge: @unsigned_index @unsigned_through_i32 -> wrong-value
// judge: @unsigned_index @unsigned_through_i32 assumes-small-indices -> agrees
func.func @unsigned_index(%n: index) -> i64 {
  %0 = arith.index_castui %n : index to i64
  return %0 : i64
}
func.func @unsigned_through_i32(%n: index) -> i64 {
  %0 = arith.index_castui %n : index to i32
  %1 = arith.extui %0 : i32 to i64
  return %1 : i64
}

// judge: @to_unsigned_index @to_index_through_i32 assumes-small-indices -> agrees
func.func @to_unsigned_index(%n: i64) -> index {
  %0 = arith.index_castui %n : i64 to index
  return %0 : index
}
func.func @to_index_through_i32(%n: i64) -> index {
  %0 = arith.trunci %n : i64 to i32
  %1 = arith.index_castui %0 : i32 to index
  return %1 : index
}

// judge: @index_itself @index_through_i32 -> wrong-value
// judge: @index_itself @index_through_i32 assumes-small-indices -> agrees
func.func @index_itself(%n: index) -> index {
  return %n : index
}
func.func @index_through_i32(%n: index) -> index {
  %0 = arith.index_cast %n : index to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
