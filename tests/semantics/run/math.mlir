// run: @bits(12) -> 12, 4, 2, 2
// run: @bits(0) -> 0, 8, 8, 0
// run: @bits(-128) -> -128, 0, 7, 1
// run: @bits(-3) -> 3, 0, 0, 7
func.func @bits(%a: i8) -> (i8, i8, i8, i8) {
  %0 = math.absi %a : i8
  %1 = math.ctlz %a : i8
  %2 = math.cttz %a : i8
  %3 = math.ctpop %a : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @ipowi(3, 5) -> -13
// run: @ipowi(0, 0) -> 1
// run: @ipowi(2, -1) -> 0
// run: @ipowi(-1, -3) -> -1
// run: @ipowi(0, -1) -> ub
func.func @ipowi(%a: i8, %b: i8) -> i8 {
  %0 = math.ipowi %a, %b : i8
  return %0 : i8
}

// run: @signs(-2.0, 0.0) -> 2.0, 2.0
// run: @signs(0.0, -1.0) -> 0.0, -0.0
func.func @signs(%a: f32, %b: f32) -> (f32, f32) {
  %0 = math.absf %a : f32
  %1 = math.copysign %a, %b : f32
  return %0, %1 : f32, f32
}

// The product needs 25 bits.
// run: @fma(4097.0, 4097.0, -16785408.0) -> 1.0
func.func @fma(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c : f32
  return %0 : f32
}

// run: @clamp(5.0, 1.0, 2.0) -> 2.0
// run: @clamp(0.0, 1.0, 2.0) -> 1.0
// run: @clamp(1.5, 1.0, 2.0) -> 1.5
// run: @clamp(1.5, 2.0, 1.0) -> poison
func.func @clamp(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.clampf %a to [%b, %c] : f32
  return %0 : f32
}

// run: @classify(nan) -> 1, 0, 0, 0
// run: @classify(-inf) -> 0, 1, 0, 0
// run: @classify(1e-40) -> 0, 0, 1, 0
// run: @classify(1.0) -> 0, 0, 1, 1
func.func @classify(%a: f32) -> (i1, i1, i1, i1) {
  %0 = math.isnan %a : f32
  %1 = math.isinf %a : f32
  %2 = math.isfinite %a : f32
  %3 = math.isnormal %a : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// run: @rounding(2.5) -> 3.0, 2.0, 3.0, 2.0, 2.0
// run: @rounding(-0.5) -> -0.0, -1.0, -1.0, -0.0, -0.0
// run: @rounding(0.49999997) -> 1.0, 0.0, 0.0, 0.0, 0.0
func.func @rounding(%a: f32) -> (f32, f32, f32, f32, f32) {
  %0 = math.ceil %a : f32
  %1 = math.floor %a : f32
  %2 = math.round %a : f32
  %3 = math.roundeven %a : f32
  %4 = math.trunc %a : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// run: @roots(64.0) -> 8.0, 0.125, 4.0
// run: @roots(-8.0) -> nan, nan, -2.0
// run: @roots(-0.0) -> -0.0, -inf, -0.0
func.func @roots(%a: f32) -> (f32, f32, f32) {
  %0 = math.sqrt %a : f32
  %1 = math.rsqrt %a : f32
  %2 = math.cbrt %a : f32
  return %0, %1, %2 : f32, f32, f32
}

// run: @exponentials(0.75) -> 2.1170001, 1.68179286, 1.11699998
// run: @exponentials(-inf) -> 0.0, 0.0, -1.0
func.func @exponentials(%a: f32) -> (f32, f32, f32) {
  %0 = math.exp %a : f32
  %1 = math.exp2 %a : f32
  %2 = math.expm1 %a : f32
  return %0, %1, %2 : f32, f32, f32
}

// run: @logarithms(3.0) -> 1.09861231, 1.58496249, 0.477121264, 1.38629436
// run: @logarithms(0.0) -> -inf, -inf, -inf, 0.0
// run: @logarithms(-2.0) -> nan, nan, nan, nan
func.func @logarithms(%a: f32) -> (f32, f32, f32, f32) {
  %0 = math.log %a : f32
  %1 = math.log2 %a : f32
  %2 = math.log10 %a : f32
  %3 = math.log1p %a : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// run: @circular(0.5) -> 0.47942555, 0.87758255, 0.546302497, 0.52359879, 1.04719758, 0.463647604
func.func @circular(%a: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = math.sin %a : f32
  %1 = math.cos %a : f32
  %2 = math.tan %a : f32
  %3 = math.asin %a : f32
  %4 = math.acos %a : f32
  %5 = math.atan %a : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// run: @hyperbolic(0.5) -> 0.521095276, 1.12762594, 0.462117165, 0.481211811, 0.549306154
func.func @hyperbolic(%a: f32) -> (f32, f32, f32, f32, f32) {
  %0 = math.sinh %a : f32
  %1 = math.cosh %a : f32
  %2 = math.tanh %a : f32
  %3 = math.asinh %a : f32
  %4 = math.atanh %a : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// run: @acosh(2.0) -> 1.31695795
// run: @acosh(0.5) -> nan
func.func @acosh(%a: f32) -> f32 {
  %0 = math.acosh %a : f32
  return %0 : f32
}

// run: @error_functions(0.5) -> 0.520499885, 0.479500115
func.func @error_functions(%a: f32) -> (f32, f32) {
  %0 = math.erf %a : f32
  %1 = math.erfc %a : f32
  return %0, %1 : f32, f32
}

// run: @sincos(0.5) -> 0.47942555, 0.87758255
func.func @sincos(%a: f32) -> (f32, f32) {
  %0, %1 = math.sincos %a : f32
  return %0, %1 : f32, f32
}

// run: @binary(-2.0, 3.0) -> -0.588002622, -8.0
// run: @binary(0.0, -1.0) -> 3.14159274, inf
func.func @binary(%a: f32, %b: f32) -> (f32, f32) {
  %0 = math.atan2 %a, %b : f32
  %1 = math.powf %a, %b : f32
  return %0, %1 : f32, f32
}

// run: @fpowi(-2.0, 3) -> -8.0
// run: @fpowi(-2.0, -2) -> 0.25
// run: @fpowi(0.0, 0) -> 1.0
func.func @fpowi(%a: f32, %n: i32) -> f32 {
  %0 = math.fpowi %a, %n : f32, i32
  return %0 : f32
}
