// run: @wrapping(100, 100) -> -56, 0, 16
// run: @wrapping(-128, 1) -> -127, 127, -128
// run: @wrapping(poison, 0) -> poison, poison, poison
func.func @wrapping(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.addi %a, %b : i8
  %1 = arith.subi %a, %b : i8
  %2 = arith.muli %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @odd_width(4294967295, 2) -> -4294967295, -2, 1073741823
// run: @odd_width(-5, 1) -> -4, -5, -3
func.func @odd_width(%a: i33, %b: i33) -> (i33, i33, i33) {
  %0 = arith.addi %a, %b : i33
  %1 = arith.muli %a, %b : i33
  %2 = arith.shrsi %a, %b : i33
  return %0, %1, %2 : i33, i33, i33
}

// run: @no_signed_wrap(64, 1) -> 65, 63, 64, poison
// run: @no_signed_wrap(-128, 2) -> -126, poison, poison, poison
// run: @no_signed_wrap(127, 1) -> poison, 126, 127, poison
// run: @no_signed_wrap(-64, 1) -> -63, -65, -64, -128
func.func @no_signed_wrap(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.addi %a, %b overflow<nsw> : i8
  %1 = arith.subi %a, %b overflow<nsw> : i8
  %2 = arith.muli %a, %b overflow<nsw> : i8
  %3 = arith.shli %a, %b overflow<nsw> : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @no_unsigned_wrap(64, 1) -> 65, 63, 64, 128
// run: @no_unsigned_wrap(255, 2) -> poison, 253, poison, poison
// run: @no_unsigned_wrap(1, 2) -> 3, poison, 2, 4
func.func @no_unsigned_wrap(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.addi %a, %b overflow<nuw> : i8
  %1 = arith.subi %a, %b overflow<nuw> : i8
  %2 = arith.muli %a, %b overflow<nuw> : i8
  %3 = arith.shli %a, %b overflow<nuw> : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @signed_division(7, 2) -> 3, 1, 4, 3
// run: @signed_division(-7, 2) -> -3, -1, -3, -4
// run: @signed_division(7, -2) -> -3, 1, -3, -4
// run: @signed_division(-7, -2) -> 3, -1, 4, 3
// run: @signed_division(1, 0) -> ub
// run: @signed_division(-128, 2) -> -64, 0, -64, -64
// run: @signed_division(-128, -1) -> ub
// run: @signed_division(1, poison) -> ub
// run-after: @signed_division(1, poison) -> ub
// run: @signed_division(poison, 2) -> poison, poison, poison, poison
func.func @signed_division(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.divsi %a, %b : i8
  %1 = arith.remsi %a, %b : i8
  %2 = arith.ceildivsi %a, %b : i8
  %3 = arith.floordivsi %a, %b : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @unsigned_division(255, 2) -> 127, 1, 128
// run: @unsigned_division(0, 200) -> 0, 0, 0
// run: @unsigned_division(1, 0) -> ub
func.func @unsigned_division(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.divui %a, %b : i8
  %1 = arith.remui %a, %b : i8
  %2 = arith.ceildivui %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @exact(8, 2) -> 4, 4, 2, 2
// run: @exact(6, 2) -> 3, 3, poison, poison
// run: @exact(-7, 2) -> poison, poison, poison, poison
func.func @exact(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.divsi %a, %b exact : i8
  %1 = arith.divui %a, %b exact : i8
  %2 = arith.shrsi %a, %b exact : i8
  %3 = arith.shrui %a, %b exact : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @bitwise(12, 10) -> 8, 14, 6
// run: @bitwise(0, poison) -> poison, poison, poison
func.func @bitwise(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.andi %a, %b : i8
  %1 = arith.ori %a, %b : i8
  %2 = arith.xori %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @shifts(-127, 1) -> 2, -64, 64
// run: @shifts(1, 7) -> -128, 0, 0
// run: @shifts(1, 8) -> poison, poison, poison
// run: @shifts(0, -1) -> poison, poison, poison
func.func @shifts(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = arith.shli %a, %b : i8
  %1 = arith.shrsi %a, %b : i8
  %2 = arith.shrui %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @integer_extrema(-1, 1) -> 1, -1, -1, 1
func.func @integer_extrema(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.maxsi %a, %b : i8
  %1 = arith.minsi %a, %b : i8
  %2 = arith.maxui %a, %b : i8
  %3 = arith.minui %a, %b : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @cmpi(-1, 1) -> 0, 1, 1, 1, 0, 0, 0, 0, 1, 1
// run: @cmpi(2, 2) -> 1, 0, 0, 1, 0, 1, 0, 1, 0, 1
func.func @cmpi(%a: i8, %b: i8) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = arith.cmpi eq, %a, %b : i8
  %1 = arith.cmpi ne, %a, %b : i8
  %2 = arith.cmpi slt, %a, %b : i8
  %3 = arith.cmpi sle, %a, %b : i8
  %4 = arith.cmpi sgt, %a, %b : i8
  %5 = arith.cmpi sge, %a, %b : i8
  %6 = arith.cmpi ult, %a, %b : i8
  %7 = arith.cmpi ule, %a, %b : i8
  %8 = arith.cmpi ugt, %a, %b : i8
  %9 = arith.cmpi uge, %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// run: @extended(200, 100) -> 44, true, 32, 78, 32, -22
// run: @extended(1, 2) -> 3, false, 2, 0, 2, 0
func.func @extended(%a: i8, %b: i8) -> (i8, i1, i8, i8, i8, i8) {
  %0, %1 = arith.addui_extended %a, %b : i8, i1
  %2, %3 = arith.mului_extended %a, %b : i8
  %4, %5 = arith.mulsi_extended %a, %b : i8
  return %0, %1, %2, %3, %4, %5 : i8, i1, i8, i8, i8, i8
}

// run: @select(true, 1, poison) -> 1
// run: @select(false, poison, 2) -> 2
// run: @select(true, poison, 2) -> poison
// run: @select(poison, 1, 1) -> poison
func.func @select(%c: i1, %a: i8, %b: i8) -> i8 {
  %0 = arith.select %c, %a, %b : i8
  return %0 : i8
}

// run: @select_elements([true, false], [1, poison], [poison, 4]) -> [1, 4]
// run: @select_elements([poison, true], [1, 2], [3, 4]) -> [poison, 2]
func.func @select_elements(%c: tensor<2xi1>, %a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi8> {
  %0 = arith.select %c, %a, %b : tensor<2xi1>, tensor<2xi8>
  return %0 : tensor<2xi8>
}

// run: @select_whole(false, [1, 2], [3, 4]) -> [3, 4]
// run: @select_whole(poison, [1, 2], [3, 4]) -> [poison, poison]
func.func @select_whole(%c: i1, %a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi8> {
  %0 = arith.select %c, %a, %b : tensor<2xi8>
  return %0 : tensor<2xi8>
}

// run: @elementwise([1, 2], [3, 4]) -> [4, 6]
// run: @elementwise([], []) -> []
// run: @elementwise([1], [3, 4]) -> ub
// run-after: @elementwise([1], [3, 4]) -> poison
func.func @elementwise(%a: tensor<?xi8>, %b: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.addi %a, %b : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// run: @float_arithmetic(-7.5, 2.0) -> -5.5, -9.5, -15.0, -3.75, -1.5, 7.5
// run: @float_arithmetic(-0.0, 0.0) -> 0.0, -0.0, -0.0, nan, nan, 0.0
// run: @float_arithmetic(1.0, inf) -> inf, -inf, inf, 0.0, 1.0, -1.0
func.func @float_arithmetic(%a: f32, %b: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %a, %b : f32
  %2 = arith.mulf %a, %b : f32
  %3 = arith.divf %a, %b : f32
  %4 = arith.remf %a, %b : f32
  %5 = arith.negf %a : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// Ties go to the even neighbour.
// run: @half_rounding(2048.0, 1.0) -> 2048.0, 2048.0
// run: @half_rounding(2050.0, 1.0) -> 2052.0, 2050.0
// run: @half_rounding(256.0, 256.0) -> 512.0, inf
func.func @half_rounding(%a: f16, %b: f16) -> (f16, f16) {
  %0 = arith.addf %a, %b : f16
  %1 = arith.mulf %a, %b : f16
  return %0, %1 : f16, f16
}

// run: @bfloat_rounding(256.0, 1.0) -> 256.0
// run: @bfloat_rounding(258.0, 1.0) -> 260.0
func.func @bfloat_rounding(%a: bf16, %b: bf16) -> bf16 {
  %0 = arith.addf %a, %b : bf16
  return %0 : bf16
}

// run: @finite_math(nan, 1.0) -> poison, nan
// run: @finite_math(inf, 1.0) -> inf, poison
// run: @finite_math(3e38, 3e38) -> inf, poison
// run: @finite_math(inf, -inf) -> poison, poison
func.func @finite_math(%a: f32, %b: f32) -> (f32, f32) {
  %0 = arith.addf %a, %b fastmath<nnan> : f32
  %1 = arith.addf %a, %b fastmath<ninf> : f32
  return %0, %1 : f32, f32
}

// run: @float_extrema(1.0, 2.0) -> 2.0, 1.0, 2.0, 1.0
// run: @float_extrema(nan, 2.0) -> nan, nan, 2.0, 2.0
// run: @float_extrema(1.0, nan) -> nan, nan, 1.0, 1.0
func.func @float_extrema(%a: f32, %b: f32) -> (f32, f32, f32, f32) {
  %0 = arith.maximumf %a, %b : f32
  %1 = arith.minimumf %a, %b : f32
  %2 = arith.maxnumf %a, %b : f32
  %3 = arith.minnumf %a, %b : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// run: @extrema_of_zeros(-0.0, 0.0) -> 0.0, -0.0
// run: @extrema_of_zeros(0.0, -0.0) -> 0.0, -0.0
func.func @extrema_of_zeros(%a: f32, %b: f32) -> (f32, f32) {
  %0 = arith.maximumf %a, %b : f32
  %1 = arith.minimumf %a, %b : f32
  return %0, %1 : f32, f32
}

// run: @cmpf_ordered(1.0, 2.0) -> 0, 0, 0, 0, 1, 1, 1, 1
// run: @cmpf_ordered(0.0, -0.0) -> 0, 1, 0, 1, 0, 1, 0, 1
// run: @cmpf_ordered(nan, 1.0) -> 0, 0, 0, 0, 0, 0, 0, 0
func.func @cmpf_ordered(%a: f32, %b: f32) -> (i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = arith.cmpf false, %a, %b : f32
  %1 = arith.cmpf oeq, %a, %b : f32
  %2 = arith.cmpf ogt, %a, %b : f32
  %3 = arith.cmpf oge, %a, %b : f32
  %4 = arith.cmpf olt, %a, %b : f32
  %5 = arith.cmpf ole, %a, %b : f32
  %6 = arith.cmpf one, %a, %b : f32
  %7 = arith.cmpf ord, %a, %b : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i1, i1, i1, i1, i1, i1, i1, i1
}

// run: @cmpf_unordered(2.0, 1.0) -> 0, 1, 1, 0, 0, 1, 0, 1
// run: @cmpf_unordered(0.0, -0.0) -> 1, 0, 1, 0, 1, 0, 0, 1
// run: @cmpf_unordered(nan, 1.0) -> 1, 1, 1, 1, 1, 1, 1, 1
func.func @cmpf_unordered(%a: f32, %b: f32) -> (i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = arith.cmpf ueq, %a, %b : f32
  %1 = arith.cmpf ugt, %a, %b : f32
  %2 = arith.cmpf uge, %a, %b : f32
  %3 = arith.cmpf ult, %a, %b : f32
  %4 = arith.cmpf ule, %a, %b : f32
  %5 = arith.cmpf une, %a, %b : f32
  %6 = arith.cmpf uno, %a, %b : f32
  %7 = arith.cmpf true, %a, %b : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : i1, i1, i1, i1, i1, i1, i1, i1
}

// run: @widening(-1) -> -1, 255, -1, 255, -1.0, 255.0
func.func @widening(%a: i8) -> (i16, i16, index, index, f32, f32) {
  %0 = arith.extsi %a : i8 to i16
  %1 = arith.extui %a : i8 to i16
  %2 = arith.index_cast %a : i8 to index
  %3 = arith.index_castui %a : i8 to index
  %4 = arith.sitofp %a : i8 to f32
  %5 = arith.uitofp %a : i8 to f32
  return %0, %1, %2, %3, %4, %5 : i16, i16, index, index, f32, f32
}

// run: @from_boolean(true) -> -1, -1.0, 1.0
func.func @from_boolean(%a: i1) -> (i8, f32, f32) {
  %0 = arith.extsi %a : i1 to i8
  %1 = arith.sitofp %a : i1 to f32
  %2 = arith.uitofp %a : i1 to f32
  return %0, %1, %2 : i8, f32, f32
}

// run: @truncation(200) -> -56, poison, -56
// run: @truncation(-1) -> -1, -1, poison
// run: @truncation(257) -> 1, poison, poison
func.func @truncation(%a: i16) -> (i8, i8, i8) {
  %0 = arith.trunci %a : i16 to i8
  %1 = arith.trunci %a overflow<nsw> : i16 to i8
  %2 = arith.trunci %a overflow<nuw> : i16 to i8
  return %0, %1, %2 : i8, i8, i8
}

// This is 2^60 + 2^36 + 1. Through f64 it would become a tie, and round down.
// run: @one_rounding(1152921573326323713) -> 1.1529216420458004e+18
func.func @one_rounding(%a: i64) -> f32 {
  %0 = arith.sitofp %a : i64 to f32
  return %0 : f32
}

// run: @float_to_integer(-0.9) -> 0, 0
// run: @float_to_integer(127.9) -> 127, 127
// run: @float_to_integer(128.0) -> poison, 128
// run: @float_to_integer(-128.9) -> -128, poison
// run: @float_to_integer(256.0) -> poison, poison
// run: @float_to_integer(nan) -> poison, poison
func.func @float_to_integer(%a: f32) -> (i8, i8) {
  %0 = arith.fptosi %a : f32 to i8
  %1 = arith.fptoui %a : f32 to i8
  return %0, %1 : i8, i8
}

// run: @float_casts(2049.0) -> 2049.0, 2048.0, 2048.0, 0x45001000
// run: @float_casts(-0.0) -> -0.0, -0.0, -0.0, 0x80000000
func.func @float_casts(%a: f32) -> (f64, f16, bf16, i32) {
  %0 = arith.extf %a : f32 to f64
  %1 = arith.truncf %a : f32 to f16
  %2 = arith.truncf %a : f32 to bf16
  %3 = arith.bitcast %a : f32 to i32
  return %0, %1, %2, %3 : f64, f16, bf16, i32
}

// not-native: @rounding_modes since LLVM takes a rounding mode as a promise about the environment
// run: @rounding_modes(2049.0) -> 2048.0, 2048.0, 2050.0, 2048.0, 2050.0
// run: @rounding_modes(-2051.0) -> -2052.0, -2052.0, -2050.0, -2050.0, -2052.0
func.func @rounding_modes(%a: f32) -> (f16, f16, f16, f16, f16) {
  %0 = arith.truncf %a to_nearest_even : f32 to f16
  %1 = arith.truncf %a downward : f32 to f16
  %2 = arith.truncf %a upward : f32 to f16
  %3 = arith.truncf %a toward_zero : f32 to f16
  %4 = arith.truncf %a to_nearest_away : f32 to f16
  return %0, %1, %2, %3, %4 : f16, f16, f16, f16, f16
}

// run: @constants() -> -3, [0.5, -0.0], [poison, poison]
func.func @constants() -> (i8, tensor<2xf16>, vector<2xi8>) {
  %0 = arith.constant -3 : i8
  %1 = arith.constant dense<[0.5, -0.0]> : tensor<2xf16>
  %2 = ub.poison : vector<2xi8>
  return %0, %1, %2 : i8, tensor<2xf16>, vector<2xi8>
}

// Without an infinity, a number that is too large may saturate or become a NaN.
// run: @small_floats(5.0) -> 5.0, 4.0, -5.0
// run: @small_floats(-0.0) -> -0.0, -0.0, 0.0
// run: @small_floats(300.0) -> 288.0, poison, poison
// not-native: @small_floats has types that LLVM lacks
func.func @small_floats(%x: f32) -> (f8E4M3FN, f4E2M1FN, f8E4M3FNUZ) {
  %0 = arith.truncf %x : f32 to f8E4M3FN
  %1 = arith.truncf %x : f32 to f4E2M1FN
  %2 = arith.truncf %x : f32 to f8E4M3FNUZ
  %3 = arith.negf %2 : f8E4M3FNUZ
  return %0, %1, %3 : f8E4M3FN, f4E2M1FN, f8E4M3FNUZ
}

// This format has only powers of two and a NaN. Nothing says how other numbers round to it.
// run: @only_powers(-1, 0.25) -> nan, 125
// run: @only_powers(0, 3.0) -> 5.877472e-39, poison
// not-native: @only_powers LLVM has no such type
func.func @only_powers(%bits: i8, %x: f32) -> (f32, i8) {
  %a = arith.bitcast %bits : i8 to f8E8M0FNU
  %0 = arith.extf %a : f8E8M0FNU to f32
  %b = arith.truncf %x : f32 to f8E8M0FNU
  %1 = arith.bitcast %b : f8E8M0FNU to i8
  return %0, %1 : f32, i8
}
