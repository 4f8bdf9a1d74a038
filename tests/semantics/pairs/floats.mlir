// The sign of a zero counts, unless `nsz` frees it.
// judge: @plus_zero @identity -> wrong-value
// judge: @plus_zero_nsz @identity -> agrees
// judge: @plus_zero_nsz @negated -> wrong-value
// judge: @plus_minus_zero @identity -> agrees
// judge: @through_integer @identity -> wrong-value
func.func @identity(%a: f32) -> f32 {
  return %a : f32
}
func.func @plus_zero(%a: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = arith.addf %a, %z : f32
  return %0 : f32
}
func.func @plus_zero_nsz(%a: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = arith.addf %a, %z fastmath<nsz> : f32
  return %0 : f32
}
func.func @plus_minus_zero(%a: f32) -> f32 {
  %z = arith.constant -0.0 : f32
  %0 = arith.addf %a, %z : f32
  return %0 : f32
}
func.func @through_integer(%a: f32) -> f32 {
  %i = arith.fptosi %a : f32 to i64
  %0 = arith.sitofp %i : i64 to f32
  return %0 : f32
}
func.func @negated(%a: f32) -> f32 {
  %0 = arith.negf %a : f32
  return %0 : f32
}

// The bits of a computed NaN are free. Those of one that is only moved are not.
// judge: @bits_of_product @bits_of_negation -> agrees
// judge: @bits_of_negation @bits_of_product -> wrong-value
func.func @bits_of_product(%a: f32) -> i32 {
  %m = arith.constant -1.0 : f32
  %x = arith.mulf %a, %m : f32
  %0 = arith.bitcast %x : f32 to i32
  return %0 : i32
}
func.func @bits_of_negation(%a: f32) -> i32 {
  %x = arith.negf %a : f32
  %0 = arith.bitcast %x : f32 to i32
  return %0 : i32
}

// `maxnumf` may choose either zero, and `maximumf` may not.
// judge: @maxnum @compare_and_select -> agrees
// judge: @maximum @compare_and_select -> wrong-value
func.func @maxnum(%a: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = arith.maxnumf %a, %z fastmath<nnan> : f32
  return %0 : f32
}
func.func @maximum(%a: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %0 = arith.maximumf %a, %z fastmath<nnan> : f32
  return %0 : f32
}
func.func @compare_and_select(%a: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %c = arith.cmpf oge, %a, %z : f32
  %0 = arith.select %c, %a, %z : f32
  return %0 : f32
}

// Each flag excuses its own rewrite, and no other.
// judge: @left_sum @right_sum -> wrong-value
// judge: @left_sum_reassoc @right_sum -> agrees
// judge: @left_sum_reassoc @short_sum -> wrong-value
// judge: @multiply_add @fused -> wrong-value
// judge: @multiply_add_contract @fused -> agrees
// judge: @multiply_add_contract @left_sum -> wrong-value
// judge: @divide @reciprocal -> wrong-value
// judge: @divide_arcp @reciprocal -> agrees
func.func @left_sum(%a: f32, %b: f32, %c: f32) -> f32 {
  %x = arith.addf %a, %b : f32
  %0 = arith.addf %x, %c : f32
  return %0 : f32
}
func.func @left_sum_reassoc(%a: f32, %b: f32, %c: f32) -> f32 {
  %x = arith.addf %a, %b fastmath<reassoc> : f32
  %0 = arith.addf %x, %c fastmath<reassoc> : f32
  return %0 : f32
}
func.func @right_sum(%a: f32, %b: f32, %c: f32) -> f32 {
  %x = arith.addf %b, %c : f32
  %0 = arith.addf %a, %x : f32
  return %0 : f32
}
func.func @short_sum(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.addf %a, %b : f32
  return %0 : f32
}
func.func @multiply_add(%a: f32, %b: f32, %c: f32) -> f32 {
  %x = arith.mulf %a, %b : f32
  %0 = arith.addf %x, %c : f32
  return %0 : f32
}
func.func @multiply_add_contract(%a: f32, %b: f32, %c: f32) -> f32 {
  %x = arith.mulf %a, %b fastmath<contract> : f32
  %0 = arith.addf %x, %c fastmath<contract> : f32
  return %0 : f32
}
func.func @fused(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c : f32
  return %0 : f32
}
func.func @divide(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.divf %a, %b : f32
  return %0 : f32
}
func.func @divide_arcp(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.divf %a, %b fastmath<arcp> : f32
  return %0 : f32
}
func.func @reciprocal(%a: f32, %b: f32, %c: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %r = arith.divf %one, %b : f32
  %0 = arith.mulf %a, %r : f32
  return %0 : f32
}

// The last bits of a transcendental op are free, and only those.
// judge: @e @e_off_by_one_bit -> agrees
// judge: @e @e_to_four_digits -> wrong-value
func.func @e() -> f32 {
  %one = arith.constant 1.0 : f32
  %0 = math.exp %one : f32
  return %0 : f32
}
func.func @e_off_by_one_bit() -> f32 {
  %0 = arith.constant 0x402DF855 : f32
  return %0 : f32
}
func.func @e_to_four_digits() -> f32 {
  %0 = arith.constant 2.718 : f32
  return %0 : f32
}

// `f8E8M0FNU` has no sign, so nothing is promised of a negation.
// judge: @negated_power @minus_one -> agrees
func.func @negated_power(%x: i32) -> (i32, i32) {
  %one = arith.constant 1.0 : f8E8M0FNU
  %0 = arith.negf %one : f8E8M0FNU
  %1 = arith.fptosi %0 : f8E8M0FNU to i32
  return %x, %1 : i32, i32
}
func.func @minus_one(%x: i32) -> (i32, i32) {
  %0 = arith.constant -1 : i32
  return %x, %0 : i32, i32
}

// The first `minnumf` may give 0.0, and then the second has two different zeros to choose from again.
// judge: @least_zero_twice @positive_zero -> agrees
func.func @least_zero_twice() -> f32 {
  %minus = arith.constant -0.0 : f32
  %plus = arith.constant 0.0 : f32
  %0 = arith.minnumf %minus, %plus : f32
  %1 = arith.minnumf %minus, %0 : f32
  return %1 : f32
}
func.func @positive_zero() -> f32 {
  %plus = arith.constant 0.0 : f32
  return %plus : f32
}

// `afn` allows no less than the few ulps that any library may be off by, which in 8 bits is much.
// judge: @rough_root @one_ulp_lower -> agrees
func.func @rough_root() -> f8E5M2FNUZ {
  %two = arith.constant 2.0 : f8E5M2FNUZ
  %0 = math.rsqrt %two fastmath<afn> : f8E5M2FNUZ
  return %0 : f8E5M2FNUZ
}
func.func @one_ulp_lower() -> f8E5M2FNUZ {
  %0 = arith.constant 0.625 : f8E5M2FNUZ
  return %0 : f8E5M2FNUZ
}

// Only `reassoc` lets a fused multiply-add round its product.
// judge: @strict_fma @split_fma -> wrong-value
// judge: @loose_fma @split_fma -> agrees
// judge: @loose_fma @split_fma_subtracting -> wrong-value
func.func @strict_fma(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c : f32
  return %0 : f32
}
func.func @loose_fma(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c fastmath<reassoc> : f32
  return %0 : f32
}
func.func @split_fma(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.mulf %a, %b : f32
  %1 = arith.addf %0, %c : f32
  return %1 : f32
}
func.func @split_fma_subtracting(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = arith.mulf %a, %b : f32
  %1 = arith.subf %0, %c : f32
  return %1 : f32
}
