// The `llvm` dialect. Native code checks each expected value.

// run: @ring(100, -7) -> 93, 107, 68, 96, -3, -99
func.func @ring(%a: i8, %b: i8) -> (i8, i8, i8, i8, i8, i8) {
  %0 = llvm.add %a, %b : i8
  %1 = llvm.sub %a, %b : i8
  %2 = llvm.mul %a, %b : i8
  %3 = llvm.and %a, %b : i8
  %4 = llvm.or %a, %b : i8
  %5 = llvm.xor %a, %b : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// run: @quotients(-100, 7) -> -14, 22, -2, 2
// run: @quotients(1, 0) -> ub
// run: @quotients(-128, -1) -> ub
func.func @quotients(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = llvm.sdiv %a, %b : i8
  %1 = llvm.udiv %a, %b : i8
  %2 = llvm.srem %a, %b : i8
  %3 = llvm.urem %a, %b : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @shifts(-100, 2) -> 112, 39, -25
// run: @shifts(1, 8) -> poison, poison, poison
func.func @shifts(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = llvm.shl %a, %b : i8
  %1 = llvm.lshr %a, %b : i8
  %2 = llvm.ashr %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @flags(126, 2) -> poison, -4, 63
// run: @flags(127, 3) -> poison, poison, poison
func.func @flags(%a: i8, %b: i8) -> (i8, i8, i8) {
  %0 = llvm.add %a, %b overflow<nsw> : i8
  %1 = llvm.mul %a, %b overflow<nuw> : i8
  %2 = llvm.udiv exact %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// run: @extremes(-3, 5) -> 5, -3, -3, 5, true, false, 5
func.func @extremes(%a: i8, %b: i8) -> (i8, i8, i8, i8, i1, i1, i8) {
  %0 = llvm.intr.smax(%a, %b) : (i8, i8) -> i8
  %1 = llvm.intr.smin(%a, %b) : (i8, i8) -> i8
  %2 = llvm.intr.umax(%a, %b) : (i8, i8) -> i8
  %3 = llvm.intr.umin(%a, %b) : (i8, i8) -> i8
  %4 = llvm.icmp "slt" %a, %b : i8
  %5 = llvm.icmp "ult" %a, %b : i8
  %6 = llvm.select %5, %a, %b : i1, i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i1, i1, i8
}

// run: @bits(20) -> 2, 3, 2, 20
// run: @bits(0) -> 0, poison, 8, 0
// run: @bits(-128) -> 1, 0, 7, poison
func.func @bits(%a: i8) -> (i8, i8, i8, i8) {
  %0 = llvm.intr.ctpop(%a) : (i8) -> i8
  %1 = "llvm.intr.ctlz"(%a) <{is_zero_poison = true}> : (i8) -> i8
  %2 = "llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (i8) -> i8
  %3 = "llvm.intr.abs"(%a) <{is_int_min_poison = true}> : (i8) -> i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// run: @carry(-1, 2) -> 1, true
func.func @carry(%a: i8, %b: i8) -> (i8, i1) {
  %pair = "llvm.intr.uadd.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
  %0 = llvm.extractvalue %pair[0] : !llvm.struct<(i8, i1)>
  %1 = llvm.extractvalue %pair[1] : !llvm.struct<(i8, i1)>
  return %0, %1 : i8, i1
}

// run: @floats(7.0, -2.0) -> 5.0, 9.0, -14.0, -3.5, 1.0, -7.0, false
func.func @floats(%a: f32, %b: f32) -> (f32, f32, f32, f32, f32, f32, i1) {
  %0 = llvm.fadd %a, %b : f32
  %1 = llvm.fsub %a, %b : f32
  %2 = llvm.fmul %a, %b : f32
  %3 = llvm.fdiv %a, %b : f32
  %4 = llvm.frem %a, %b : f32
  %5 = llvm.fneg %a : f32
  %6 = llvm.fcmp "olt" %a, %b : f32
  return %0, %1, %2, %3, %4, %5, %6 : f32, f32, f32, f32, f32, f32, i1
}

// run: @float_extremes(1.0, -2.0) -> 1.0, -2.0, 1.0, -2.0, -1.0
// run: @float_extremes(nan, 2.0) -> nan, nan, 2.0, 2.0, nan
func.func @float_extremes(%a: f32, %b: f32) -> (f32, f32, f32, f32, f32) {
  %0 = llvm.intr.maximum(%a, %b) : (f32, f32) -> f32
  %1 = llvm.intr.minimum(%a, %b) : (f32, f32) -> f32
  %2 = llvm.intr.maxnum(%a, %b) : (f32, f32) -> f32
  %3 = llvm.intr.minnum(%a, %b) : (f32, f32) -> f32
  %4 = llvm.intr.copysign(%a, %b) : (f32, f32) -> f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// run: @roundings(-2.5) -> 2.5, -2.0, -3.0, -2.0, -3.0, -2.0
func.func @roundings(%a: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = llvm.intr.fabs(%a) : (f32) -> f32
  %1 = llvm.intr.ceil(%a) : (f32) -> f32
  %2 = llvm.intr.floor(%a) : (f32) -> f32
  %3 = llvm.intr.trunc(%a) : (f32) -> f32
  %4 = llvm.intr.round(%a) : (f32) -> f32
  %5 = llvm.intr.roundeven(%a) : (f32) -> f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// run: @fused(2.0, 3.0, 1.0) -> 7.0, 7.0
func.func @fused(%a: f32, %b: f32, %c: f32) -> (f32, f32) {
  %0 = llvm.intr.fma(%a, %b, %c) : (f32, f32, f32) -> f32
  %1 = llvm.intr.fmuladd(%a, %b, %c) : (f32, f32, f32) -> f32
  return %0, %1 : f32, f32
}

// run: @powers(4.0, 0.5, 3) -> 2.0, 54.59815, 16.0, 1.3862944, 2.0, 0.60206, 2.0, 1.4464413, 64.0
func.func @powers(%a: f32, %b: f32, %n: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = llvm.intr.sqrt(%a) : (f32) -> f32
  %1 = llvm.intr.exp(%a) : (f32) -> f32
  %2 = llvm.intr.exp2(%a) : (f32) -> f32
  %3 = llvm.intr.log(%a) : (f32) -> f32
  %4 = llvm.intr.log2(%a) : (f32) -> f32
  %5 = llvm.intr.log10(%a) : (f32) -> f32
  %6 = llvm.intr.pow(%a, %b) : (f32, f32) -> f32
  %7 = llvm.intr.atan2(%a, %b) : (f32, f32) -> f32
  %8 = llvm.intr.powi(%a, %n) : (f32, i32) -> f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// run: @angles(0.5) -> 0.47942555, 0.87758255, 0.5463025, 0.5235988, 1.0471976, 0.4636476, 0.5210953, 1.127626, 0.46211717, 0.87758255
func.func @angles(%a: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = llvm.intr.sin(%a) : (f32) -> f32
  %1 = llvm.intr.cos(%a) : (f32) -> f32
  %2 = llvm.intr.tan(%a) : (f32) -> f32
  %3 = llvm.intr.asin(%a) : (f32) -> f32
  %4 = llvm.intr.acos(%a) : (f32) -> f32
  %5 = llvm.intr.atan(%a) : (f32) -> f32
  %6 = llvm.intr.sinh(%a) : (f32) -> f32
  %7 = llvm.intr.cosh(%a) : (f32) -> f32
  %8 = llvm.intr.tanh(%a) : (f32) -> f32
  %both = llvm.intr.sincos(%a) : (f32) -> !llvm.struct<(f32, f32)>
  %9 = llvm.extractvalue %both[1] : !llvm.struct<(f32, f32)>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// run: @casts(-3, 200.5) -> -3, 253, -3, -3.0, 253.0, poison, -56, 200.5, 200.5, 1128824832, [-32768, 17224]
func.func @casts(%a: i8, %x: f32) -> (i32, i32, i4, f32, f32, i8, i8, f64, f16, i32, vector<2xi16>) {
  %0 = llvm.sext %a : i8 to i32
  %1 = llvm.zext %a : i8 to i32
  %2 = llvm.trunc %a : i8 to i4
  %3 = llvm.sitofp %a : i8 to f32
  %4 = llvm.uitofp %a : i8 to f32
  %5 = llvm.fptosi %x : f32 to i8
  %6 = llvm.fptoui %x : f32 to i8
  %7 = llvm.fpext %x : f32 to f64
  %8 = llvm.fptrunc %x : f32 to f16
  %9 = llvm.bitcast %x : f32 to i32
  %10 = llvm.bitcast %x : f32 to vector<2xi16>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, i32, i4, f32, f32, i8, i8, f64, f16, i32, vector<2xi16>
}

// run: @classes(nan) -> true, false, false
// run: @classes(-inf) -> false, true, false
// run: @classes(-0.0) -> false, false, true
func.func @classes(%x: f32) -> (i1, i1, i1) {
  %0 = "llvm.intr.is.fpclass"(%x) <{bit = 3 : i32}> : (f32) -> i1
  %1 = "llvm.intr.is.fpclass"(%x) <{bit = 516 : i32}> : (f32) -> i1
  %2 = "llvm.intr.is.fpclass"(%x) <{bit = 32 : i32}> : (f32) -> i1
  return %0, %1, %2 : i1, i1, i1
}

// not-native: @toward_zero the processor rounds as its own mode says
// run: @toward_zero(2051.0) -> 2050.0
func.func @toward_zero(%x: f32) -> f16 {
  %0 = llvm.intr.experimental.constrained.fptrunc %x towardzero ignore : f32 to f16
  return %0 : f16
}

// run: @constants() -> 7, [1, 2], 0, poison, poison, [0, 1, 2, 3]
func.func @constants() -> (i32, vector<2xi32>, i32, i32, i32, vector<4xi32>) {
  %0 = llvm.mlir.constant(7 : i32) : i32
  %1 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
  %2 = llvm.mlir.zero : i32
  %3 = llvm.mlir.poison : i32
  %4 = llvm.mlir.undef : i32
  %5 = llvm.intr.stepvector : vector<4xi32>
  return %0, %1, %2, %3, %4, %5 : i32, vector<2xi32>, i32, i32, i32, vector<4xi32>
}

// run: @lanes([1, 2, 3, 4], 9, 2) -> 3, [1, 2, 9, 4], [4, 1]
// run: @lanes([1, 2, 3, 4], 9, 4) -> poison, [poison, poison, poison, poison], [4, 1]
func.func @lanes(%v: vector<4xi32>, %x: i32, %at: i32) -> (i32, vector<4xi32>, vector<2xi32>) {
  %0 = llvm.extractelement %v[%at : i32] : vector<4xi32>
  %1 = llvm.insertelement %x, %v[%at : i32] : vector<4xi32>
  %2 = llvm.shufflevector %v, %v [7, 0] : vector<4xi32>
  return %0, %1, %2 : i32, vector<4xi32>, vector<2xi32>
}

// run: @parts([1, 2, 3, 4], [8, 9]) -> [3, 4], [1, 2, 8, 9], [8, 3, 9, 4], [8, 9], [2, 4]
func.func @parts(%v: vector<4xi32>, %h: vector<2xi32>) -> (vector<2xi32>, vector<4xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>) {
  %0 = llvm.intr.vector.extract %v[2] : vector<2xi32> from vector<4xi32>
  %1 = llvm.intr.vector.insert %h, %v[2] : vector<2xi32> into vector<4xi32>
  %2 = "llvm.intr.vector.interleave2"(%h, %0) : (vector<2xi32>, vector<2xi32>) -> vector<4xi32>
  %both = "llvm.intr.vector.deinterleave2"(%v) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %changed = llvm.insertvalue %h, %both[0] : !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %3 = llvm.extractvalue %changed[0] : !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %4 = llvm.extractvalue %changed[1] : !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  return %0, %1, %2, %3, %4 : vector<2xi32>, vector<4xi32>, vector<4xi32>, vector<2xi32>, vector<2xi32>
}

// not-native: @matrices needs a pass of LLVM that the runner leaves out
// run: @matrices([1, 2, 3, 4, 5, 6], [1, 10, 100]) -> [1, 3, 5, 2, 4, 6], [531, 642]
func.func @matrices(%a: vector<6xi32>, %b: vector<3xi32>) -> (vector<6xi32>, vector<2xi32>) {
  %0 = llvm.intr.matrix.transpose %a {rows = 2 : i32, columns = 3 : i32} : vector<6xi32> into vector<6xi32>
  %1 = llvm.intr.matrix.multiply %a, %b {lhs_rows = 2 : i32, lhs_columns = 3 : i32, rhs_columns = 1 : i32} : (vector<6xi32>, vector<3xi32>) -> vector<2xi32>
  return %0, %1 : vector<6xi32>, vector<2xi32>
}

// run: @reductions([3, -5, 7, 15]) -> 20, -1575, 3, -1, -16, 15, -5, -5, 3
func.func @reductions(%v: vector<4xi32>) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %0 = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi32>) -> i32
  %1 = "llvm.intr.vector.reduce.mul"(%v) : (vector<4xi32>) -> i32
  %2 = "llvm.intr.vector.reduce.and"(%v) : (vector<4xi32>) -> i32
  %3 = "llvm.intr.vector.reduce.or"(%v) : (vector<4xi32>) -> i32
  %4 = "llvm.intr.vector.reduce.xor"(%v) : (vector<4xi32>) -> i32
  %5 = "llvm.intr.vector.reduce.smax"(%v) : (vector<4xi32>) -> i32
  %6 = "llvm.intr.vector.reduce.smin"(%v) : (vector<4xi32>) -> i32
  %7 = "llvm.intr.vector.reduce.umax"(%v) : (vector<4xi32>) -> i32
  %8 = "llvm.intr.vector.reduce.umin"(%v) : (vector<4xi32>) -> i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// run: @float_reductions([3.0, -5.0, 7.0, 0.5], 2.0) -> 7.5, -105.0, 7.0, -5.0, 7.0, -5.0
func.func @float_reductions(%v: vector<4xf32>, %start: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = "llvm.intr.vector.reduce.fadd"(%start, %v) : (f32, vector<4xf32>) -> f32
  %1 = "llvm.intr.vector.reduce.fmul"(%start, %v) : (f32, vector<4xf32>) -> f32
  %2 = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  %3 = llvm.intr.vector.reduce.fmin(%v) : (vector<4xf32>) -> f32
  %4 = llvm.intr.vector.reduce.fmaximum(%v) : (vector<4xf32>) -> f32
  %5 = llvm.intr.vector.reduce.fminimum(%v) : (vector<4xf32>) -> f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// run: @predicated(6, [3, -5, 7, 15], [true, false, true, true], 3) -> 16, 126, 2, 7, 2, 7, 3, 7, 3
func.func @predicated(%start: i32, %v: vector<4xi32>, %mask: vector<4xi1>, %count: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %0 = "llvm.intr.vp.reduce.add"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %1 = "llvm.intr.vp.reduce.mul"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %2 = "llvm.intr.vp.reduce.and"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %3 = "llvm.intr.vp.reduce.or"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %4 = "llvm.intr.vp.reduce.xor"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %5 = "llvm.intr.vp.reduce.smax"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %6 = "llvm.intr.vp.reduce.smin"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %7 = "llvm.intr.vp.reduce.umax"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %8 = "llvm.intr.vp.reduce.umin"(%start, %v, %mask, %count) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// run: @predicated_floats(2.0, [3.0, -5.0, 7.0, 0.5], [true, false, true, true], 3) -> 12.0, 42.0, 7.0, 2.0
func.func @predicated_floats(%start: f32, %v: vector<4xf32>, %mask: vector<4xi1>, %count: i32) -> (f32, f32, f32, f32) {
  %0 = "llvm.intr.vp.reduce.fadd"(%start, %v, %mask, %count) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %1 = "llvm.intr.vp.reduce.fmul"(%start, %v, %mask, %count) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %2 = "llvm.intr.vp.reduce.fmax"(%start, %v, %mask, %count) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %3 = "llvm.intr.vp.reduce.fmin"(%start, %v, %mask, %count) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// not-native: @scale few processors have scalable vectors
// run: @scale() -> 1
func.func @scale() -> i64 {
  %0 = "llvm.intr.vscale"() : () -> i64
  return %0 : i64
}

// run: @elements([1, 2, 259, 4], 2) -> 259, 3
// run: @elements([1, 2, 3, 4], 4) -> ub
func.func @elements(%v: vector<4xi32>, %at: i64) -> (i32, i8) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %q = llvm.getelementptr inbounds %p[%at] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  "llvm.intr.prefetch"(%q) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  %address = llvm.ptrtoint %q : !llvm.ptr to i64
  %again = llvm.inttoptr %address : i64 to !llvm.ptr
  %far = llvm.addrspacecast %again : !llvm.ptr to !llvm.ptr<1>
  %0 = llvm.load %far : !llvm.ptr<1> -> i32
  %1 = llvm.load %q : !llvm.ptr -> i8
  return %0, %1 : i32, i8
}

// run: @masked([1, 2, 3, 4], [5, 6, 7, 8], [false, true, false, true]) -> [5, 2, 7, 4], [5, 1, 7, 2], [1, 6, 3, 8], [6, 8, 3, 8]
func.func @masked(%v: vector<4xi32>, %w: vector<4xi32>, %mask: vector<4xi1>) -> (vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %0 = llvm.intr.masked.load %p, %mask, %w {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  %1 = "llvm.intr.masked.expandload"(%p, %mask, %w) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.store %w, %p, %mask {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  %2 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  "llvm.intr.masked.compressstore"(%w, %p, %mask) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  %3 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  return %0, %1, %2, %3 : vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>
}

// run: @scattered([10, 20, 30, 40], [3, 99, 0, 1], [true, false, true, true]) -> [40, 99, 10, 20], [30, 40, 30, 10]
func.func @scattered(%v: vector<4xi32>, %at: vector<4xi32>, %mask: vector<4xi1>) -> (vector<4xi32>, vector<4xi32>) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %each = llvm.getelementptr %p[%at] : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, i32
  %0 = llvm.intr.masked.gather %each, %mask, %at {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.intr.masked.scatter %v, %each, %mask {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  %1 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  return %0, %1 : vector<4xi32>, vector<4xi32>
}

// run: @copies([1, 2, 3, 4], 8) -> [1, 2, 1, 2], [1, 1, 2, 2]
// run: @copies([1, 2, 3, 4], 12) -> ub
func.func @copies(%v: vector<4xi32>, %bytes: i64) -> (vector<4xi32>, vector<4xi32>) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %q = llvm.getelementptr %p[2] : (!llvm.ptr) -> !llvm.ptr, i32
  "llvm.intr.memcpy"(%q, %p, %bytes) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %0 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  %r = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  "llvm.intr.memmove"(%r, %p, %bytes) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %1 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  return %0, %1 : vector<4xi32>, vector<4xi32>
}

// run: @atomics([0, 2, 3, 4], 5) -> 0, true, 0
// run: @atomics([1, 2, 3, 4], 5) -> 1, false, 6
func.func @atomics(%v: vector<4xi32>, %x: i32) -> (i32, i1, i32) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, i32
  %pair = llvm.cmpxchg %p, %x, %0 acq_rel monotonic : !llvm.ptr, i32
  %1 = llvm.extractvalue %pair[1] : !llvm.struct<(i32, i1)>
  %2 = llvm.load %p : !llvm.ptr -> i32
  return %0, %1, %2 : i32, i1, i32
}

// run: @restored([1, 2, 3, 4], false) -> 1
// run: @restored([1, 2, 3, 4], true) -> ub
func.func @restored(%v: vector<4xi32>, %early: i1) -> i32 {
  %saved = llvm.intr.stacksave : !llvm.ptr
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x vector<4xi32> : (i64) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  scf.if %early {
    llvm.intr.stackrestore %saved : !llvm.ptr
  }
  %0 = llvm.load %p : !llvm.ptr -> i32
  return %0 : i32
}

llvm.mlir.global private constant @table(dense<[5, 6]> : tensor<2xi32>) : !llvm.array<2 x i32>

// run: @global() -> 6
func.func @global() -> i32 {
  %p = llvm.mlir.addressof @table : !llvm.ptr
  %q = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
  %0 = llvm.load %q : !llvm.ptr -> i32
  return %0 : i32
}

llvm.func @choose(%x: i32, %is_sound: i1) -> i32 {
  llvm.intr.assume %is_sound : i1
  llvm.switch %x : i32, ^other [0: ^never, 1: ^done(%x : i32)]
^never:
  llvm.unreachable
^other:
  %twice = llvm.add %x, %x : i32
  llvm.cond_br %is_sound, ^next, ^never
^next:
  llvm.br ^done(%twice : i32)
^done(%result: i32):
  llvm.return %result : i32
}

// run: @control(1, true) -> 1
// run: @control(4, true) -> 8
// run: @control(0, true) -> ub
// run: @control(1, false) -> ub
func.func @control(%x: i32, %is_sound: i1) -> i32 {
  %0 = llvm.call @choose(%x, %is_sound) : (i32, i1) -> i32
  return %0 : i32
}
