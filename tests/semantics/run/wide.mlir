// Integers of more than 64 bits. The expected values come from Python's integers.

// run: @ring(-14130386091738734504764811067, 1341068619663964900807) -> -14130384750670114840799910260, -14130387432807354168729711874, -4672499225877682694501957085, 1341068619663964900807, -14130386091738734504764811067
// run: @ring(19807040628566084398385987589, -3) -> 19807040628566084398385987586, 19807040628566084398385987592, 19807040628566084398385987569, 19807040628566084398385987589, -3
func.func @ring(%a: i96, %b: i96) -> (i96, i96, i96, i96, i96) {
  %0 = arith.addi %a, %b : i96
  %1 = arith.subi %a, %b : i96
  %2 = arith.muli %a, %b : i96
  %3 = arith.maxsi %a, %b : i96
  %4 = arith.maxui %a, %b : i96
  return %0, %1, %2, %3, %4 : i96, i96, i96, i96, i96
}

// run: @high_96(-14130386091738734504764811067, 1341068619663964900807) -> -239180321365590215995, 1101888298298374684812
// run: @high_96(-1, -1) -> 0, -2
func.func @high_96(%a: i96, %b: i96) -> (i96, i96) {
  %low0, %0 = arith.mulsi_extended %a, %b : i96
  %low1, %1 = arith.mului_extended %a, %b : i96
  return %0, %1 : i96, i96
}

// run: @high_128(-14130386091738734504764811067, 1341068619663964900807) -> -55688508173, 1341068619608276392634
// run: @high_128(-1, -1) -> 0, -2
func.func @high_128(%a: i128, %b: i128) -> (i128, i128) {
  %low0, %0 = arith.mulsi_extended %a, %b : i128
  %low1, %1 = arith.mului_extended %a, %b : i128
  return %0, %1 : i128, i128
}

// not-native: @floor MLIR 22 expands it with a -1 of 64 bits, which it extends with zeros
// run: @floor(-42391158275216203514294433201, 1341068619663964900807) -> -31609985
// run: @floor(19807040628566084398385987589, -3) -> -6602346876188694799461995863
func.func @floor(%a: i128, %b: i128) -> i128 {
  %0 = arith.floordivsi %a, %b : i128
  return %0 : i128
}

// run: @quotients(-42391158275216203514294433201, 1341068619663964900807) -> -31609984, -664736187623223576113, -31609984, 253739713157864177
// run: @quotients(19807040628566084398385987589, -3) -> -6602346876188694799461995863, 0, -6602346876188694799461995863, 0
func.func @quotients(%a: i128, %b: i128) -> (i128, i128, i128, i128) {
  %0 = arith.divsi %a, %b : i128
  %1 = arith.remsi %a, %b : i128
  %2 = arith.ceildivsi %a, %b : i128
  %3 = arith.divui %a, %b : i128
  return %0, %1, %2, %3 : i128, i128, i128, i128
}

// run: @shifts(-5, 1) -> -10, -3, 18446744073709551613
// run: @shifts(3, 64) -> -18446744073709551616, 0, 0
func.func @shifts(%a: i65, %b: i65) -> (i65, i65, i65) {
  %0 = arith.shli %a, %b : i65
  %1 = arith.shrsi %a, %b : i65
  %2 = arith.shrui %a, %b : i65
  return %0, %1, %2 : i65, i65, i65
}

// run: @flags(1, 126) -> 85070591730234615865843651857942052864
// run: @flags(1, 127) -> poison
// run: @flags(0, 128) -> poison
func.func @flags(%a: i128, %b: i128) -> i128 {
  %0 = arith.shli %a, %b overflow<nsw> : i128
  return %0 : i128
}

// run: @division(1, 0) -> ub
// run: @division(-170141183460469231731687303715884105728, -1) -> ub
func.func @division(%a: i128, %b: i128) -> i128 {
  %0 = arith.divsi %a, %b : i128
  return %0 : i128
}

// The first is just above a tie between two floats, which rounding twice would miss.
// run: @casts(1) -> 1.8446746e19, 1099511627777, true, 63
func.func @casts(%a: i64) -> (f32, i64, i1, i128) {
  %c = arith.constant 18446745173221179392 : i128
  %w = arith.extsi %a : i64 to i128
  %s = arith.addi %c, %w : i128
  %0 = arith.sitofp %s : i128 to f32
  %1 = arith.trunci %s : i128 to i64
  %2 = arith.cmpi ugt, %s, %w : i128
  %3 = math.ctlz %s : i128
  return %0, %1, %2, %3 : f32, i64, i1, i128
}

// run: @lanes([1, -1]) -> [18446744073709551617, -3]
func.func @lanes(%a: vector<2xi128>) -> vector<2xi128> {
  %c = arith.constant dense<[18446744073709551616, -2]> : vector<2xi128>
  %0 = arith.addi %a, %c : vector<2xi128>
  return %0 : vector<2xi128>
}
